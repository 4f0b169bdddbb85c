import LiftboardSystem

/// Why something could not be stored or read. It quotes no user's text, so it is safe to log.
package struct StorageError: Error, Equatable, CustomStringConvertible {
  package let description: String
  /// Whether the stored board is not the one that the room knows, so that no retry can succeed.
  package private(set) var isConflict = false

  init(_ description: String) { self.description = description }

  init(_ error: any Error) { self = error as? StorageError ?? StorageError("\(error)") }

  static var conflict: StorageError {
    var error = StorageError("the board was deleted, or changed by something else")
    error.isConflict = true
    return error
  }
}

/// Runs `work`, and makes whatever it throws a ``StorageError``.
func storing<Value>(_ work: () throws -> Value) throws(StorageError) -> Value {
  do { return try work() } catch { throw StorageError(error) }
}
