import LiftboardCoordinator
import LiftboardCore
import LiftboardJSON
import LiftboardRecords

/// All the rows that opening a board takes, read at one moment and not yet decoded.
struct EncodedBoard: Sendable {
  private let seq: Int
  private let checkpoint: [UInt8]
  private let entries: [EncodedEntry]
  private let recentEvents: [[UInt8]]
  private let eras: [Lineage.Era]

  /// Nil if there is no such board. Call it in a transaction.
  init?(_ rows: BoardRows) throws {
    let found = try rows.database.first(
      """
      SELECT boards.seq, checkpoints.seq, state FROM boards
      LEFT JOIN checkpoints ON board = id WHERE id = ?
      """, rows.board
    ) { (seq: $0.int(0), checkpointSeq: $0.int(1), state: $0.bytes(2)) }
    guard let found else { return nil }
    (seq, checkpoint) = (found.seq, found.state)
    entries = try rows.entries(after: found.checkpointSeq)
    recentEvents = try rows.recentEvents()
    eras = try rows.database.rows(
      "SELECT run, first_seq FROM eras WHERE board = ? ORDER BY run", rows.board
    ) { Lineage.Era(run: $0.int(0), firstSeq: $0.int(1)) }
  }

  func decoded(history: String, runs: [String: Int]) throws -> StoredBoard {
    var state = try Checkpoint(decoding: checkpoint).state
    let checkpointSeq = state.seq
    for encoded in entries {
      guard case let entry = try encoded.decoded(), entry.event.seq == state.seq + 1 else { break }
      state.apply(entry)
    }
    guard state.seq == seq else { throw StorageError("its log lacks event \(state.seq + 1)") }
    return StoredBoard(
      state: state, lineage: Lineage(current: history, runs: runs, eras: eras, seq: seq),
      recentEvents: recentEvents, checkpointSeq: checkpointSeq)
  }
}
