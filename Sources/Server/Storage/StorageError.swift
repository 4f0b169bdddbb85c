import Glibc
import LiftboardSystem

/// Why something could not be stored or read. It quotes no user's text, so it is safe to log.
package struct StorageError: Error, Equatable, CustomStringConvertible {
  package enum Kind: Sendable {
    /// The stored board is not the one that the room knows, so no retry can succeed.
    case conflict
    case diskFull
    /// The bucket or the shared folder cannot be reached. No file need be lost.
    case filesUnavailable
    case shuttingDown
    /// The database cannot be reached. Nothing was changed.
    case unavailable
    /// The connection was lost during a commit, which may have been made, or may yet be.
    case unknownOutcome
    /// The database rolled the transaction back to let another server's go on.
    case deadlock
    case other
  }

  package let description: String
  package let kind: Kind

  init(_ description: String, kind: Kind = .other) {
    self.description = description
    self.kind = kind
  }

  init(_ error: any Error) {
    let isFull = [ENOSPC, EDQUOT].contains((error as? SystemError)?.code ?? 0)
    self = error as? StorageError ?? StorageError("\(error)", kind: isFull ? .diskFull : .other)
  }

  package var isConflict: Bool { kind == .conflict }
  /// Whether it was the database as a whole that failed, and not this one request.
  package var isOutage: Bool { kind == .unavailable || kind == .unknownOutcome }

  static let conflict = StorageError(
    "the board was deleted, or changed by something else", kind: .conflict)
  static let leaseLost = StorageError("the board's lease has moved", kind: .conflict)
  static let shuttingDown = StorageError("the server is shutting down", kind: .shuttingDown)
}

/// Runs `work`, and makes whatever it throws a ``StorageError``.
func storing<Value>(_ work: () throws -> Value) throws(StorageError) -> Value {
  do { return try work() } catch { throw StorageError(error) }
}

/// The same, on a thread that may block.
func offloadStoring<Value: Sendable>(_ work: @escaping @Sendable () throws -> Value)
  async throws(StorageError) -> Value
{
  try await offload { () throws(StorageError) in try storing(work) }
}
