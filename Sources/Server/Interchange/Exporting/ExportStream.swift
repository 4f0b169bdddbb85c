/// An export, made a chunk at a time as it is read. Letting go of it ends the work.
package final class ExportStream: Sendable {
  typealias Request = CheckedContinuation<[UInt8]?, any Error>

  private let requests: AsyncStream<Request>.Continuation

  /// `export` runs in a task of its own, which is suspended whenever no chunk is being asked for.
  init(_ export: @escaping @Sendable (ExportOutput) async throws -> Void) {
    let (stream, requests) = AsyncStream.makeStream(of: Request.self)
    self.requests = requests
    Task.detached { await ExportOutput(answering: stream).run(export) }
  }

  deinit { requests.finish() }

  /// The next 64 to 256 KB, or fewer at the end, and then nil. It throws what the source throws.
  package func next() async throws -> [UInt8]? {
    try await withCheckedThrowingContinuation { requests.yield($0) }
  }
}
