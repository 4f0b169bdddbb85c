import LiftboardCoordinator
import LiftboardCrypto
import LiftboardRecords

/// All the rows that opening a board takes, read at one moment and not yet decoded.
struct EncodedBoard: Sendable {
  private let seq: Int
  private let checkpoint: (seq: Int, parts: [[UInt8]])
  private let records: [LogRecord]
  private let recentEvents: [[UInt8]]
  private let epochs: [Epoch]

  /// Nil if there is no such board. Call it in a transaction.
  init?(_ rows: BoardRows) throws {
    guard let progress = try rows.progress() else { return nil }
    guard let latest = try rows.checkpoints().last else {
      throw StorageError("it has no checkpoint")
    }
    seq = progress.seq
    checkpoint = (latest.seq, try rows.parts(of: latest))
    records = try rows.records(after: latest.seq)
    recentEvents = try rows.recentEvents()
    epochs = try rows.epochs()
  }

  /// The board, at the start of a new epoch.
  func decoded() throws -> StoredBoard {
    var state = try BoardState(parts: checkpoint.parts, seq: checkpoint.seq)
    for record in records {
      guard record.seq == state.seq + 1 else { break }
      state.apply(try record.decoded())
    }
    guard state.seq == seq else { throw StorageError("its log lacks event \(state.seq + 1)") }
    return StoredBoard(
      state: state, lineage: Lineage(epochs, seq: seq, newID: Secret.text(length: 12)),
      recentEvents: recentEvents,
      replayed: LogSize(events: records.count, bytes: records.reduce(0) { $0 + $1.event.count }))
  }
}
