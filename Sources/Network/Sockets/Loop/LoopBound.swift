/// Carries a value that belongs to one loop through other threads, which cannot use it.
///
/// Safe to send because the value can be reached only on its loop, which ``value`` checks.
package struct LoopBound<Value>: @unchecked Sendable {
  package let loop: EventLoop
  private let stored: Value

  /// Call it on `loop`.
  package init(_ value: Value, on loop: EventLoop) {
    loop.preconditionOnLoop()
    self.loop = loop
    self.stored = value
  }

  package var value: Value {
    loop.preconditionOnLoop()
    return stored
  }

  /// Runs `body` with the value, on its loop.
  package func execute(_ body: @escaping @Sendable (Value) -> Void) {
    loop.execute { body(value) }
  }

  package func run<Result: Sendable>(_ body: @escaping @Sendable (Value) -> Result) async -> Result
  {
    await loop.run { body(value) }
  }
}
