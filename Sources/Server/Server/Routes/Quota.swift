import LiftboardSystem

/// The bytes that are on their way to each board, which count against its quota already.
final class Quota: Sendable {
  private let arriving = Locked<[String: Int]>([:])

  /// Returns all that is now on its way to the board.
  func reserve(_ bytes: Int, on board: String) -> Int {
    arriving.withLock {
      $0[board, default: 0] += bytes
      return $0[board] ?? 0
    }
  }

  func release(_ bytes: Int, on board: String) {
    arriving.withLock { $0[board] = $0[board].flatMap { $0 > bytes ? $0 - bytes : nil } }
  }
}
