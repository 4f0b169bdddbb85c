import LiftboardCore
import LiftboardRecords

/// When to store the whole board, so that loading it replays little of the log.
struct CheckpointSchedule {
  private static let fewestBytes = 16 << 20

  private let fewestEvents: Int
  /// The log since the last checkpoint was begun.
  private var log: LogSize
  private var isSaving = false

  init(fewestEvents: Int, after log: LogSize) {
    self.fewestEvents = fewestEvents
    self.log = log
  }

  mutating func add(_ committed: LogSize) {
    log.events += committed.events
    log.bytes += committed.bytes
  }

  /// A checkpoint costs as much as the board is large, so it waits until the log is as large.
  mutating func beginIfDue(for board: Board) -> Bool {
    let isDue =
      log.events >= max(fewestEvents, board.ids.count)
      || log.bytes >= max(Self.fewestBytes, board.textBytes)
    guard isDue, !isSaving else { return false }
    (log, isSaving) = (LogSize(), true)
    return true
  }

  /// One that failed is tried again at the next interval, so that a full disk is not hammered.
  mutating func finish() { isSaving = false }
}
