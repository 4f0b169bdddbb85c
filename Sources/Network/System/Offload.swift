import Dispatch

/// Runs work that blocks or is long on a thread of its own, so that no loop or task waits for it.
package func offload<Value: Sendable, Failure>(
  to queue: DispatchQueue = .global(), _ work: @escaping @Sendable () throws(Failure) -> Value
) async throws(Failure) -> Value {
  try await withCheckedContinuation { continuation in
    queue.async { continuation.resume(returning: Result(catching: work)) }
  }.get()
}
