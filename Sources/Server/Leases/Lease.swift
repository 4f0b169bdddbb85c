import LiftboardSystem

/// The right to serve one board, or to do one job, while other servers share the database.
///
/// It is in use for as long as anything holds a reference to it. Once invalid, it stays invalid.
package final class Lease: Sendable {
  /// What a server that shares its database with nobody has on everything.
  package static let permanent = Lease(name: "", epoch: 0, term: nil)

  /// A board's id, or a job's name.
  package let name: String
  /// It rises each time that the lease is taken. A write checks it in its transaction.
  package let epoch: Int
  private let term: Term?
  private let hasEnded = Locked(false)

  init(name: String, epoch: Int, term: Term?) {
    self.name = name
    self.epoch = epoch
    self.term = term
  }

  package var isPermanent: Bool { term == nil }

  /// While this is true, no other server can have the lease. It reads only a clock.
  package var isValid: Bool { term.map { $0.isValid && !hasEnded.withLock(\.self) } ?? true }

  /// Call it when a write may still land. Taking the lease again waits for that write or refuses it,
  /// so what is loaded next is whole.
  package func end() { hasEnded.withLock { $0 = true } }
}

/// Who serves a board, or does a job.
package enum Owner: Sendable {
  case thisServer(Lease)
  case other(ServerRecord)

  package var lease: Lease? {
    guard case .thisServer(let lease) = self else { return nil }
    return lease
  }
}
