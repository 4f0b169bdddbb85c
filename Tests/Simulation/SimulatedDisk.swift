import LiftboardCoordinator
import LiftboardCore
import LiftboardJSON
import LiftboardProtocol
import LiftboardRecords
import LiftboardStorage

/// What survives a crash. It is a value, so a backup is a copy. It stands in for SQLite, and uses
/// the real checkpoint format and the real erasing of entries.
struct SimulatedDisk {
  /// Every event as it happened. Only the audit reads these two.
  private(set) var history: [LogEntry] = []
  private(set) var state = BoardState(board: Board(title: ""))

  private(set) var results: [OpKey: StoredResult] = [:]
  private var log: [LogEntry] = []
  private var epochs: [Epoch] = []
  private var checkpoints: [(seq: Int, parts: [[UInt8]])] = []
  private var pendingErasures: [Erasure] = []
  private var erasedSeq = 0

  init() { saveCheckpoint(state) }

  var hasPendingErasure: Bool { !pendingErasures.isEmpty }

  /// A client can resume over a cancelled placeholder, whose name may have been erased by then.
  func has(_ event: Event) -> Bool {
    [history, log].contains { $0.dropFirst(event.seq - 1).first?.event == event }
  }

  /// Replays the log over the latest checkpoint, as a server does.
  func load(epochID: String) throws -> StoredBoard {
    let latest = checkpoints[checkpoints.count - 1]
    let loaded = try replay(from: latest)
    try require(loaded == state, "a checkpoint and the log after it give the board")
    return StoredBoard(
      state: loaded, lineage: Lineage(epochs, seq: loaded.seq, newID: epochID),
      recentEvents: log.suffix(20).map { $0.event.encoded() },
      replayed: LogSize(events: loaded.seq - latest.seq))
  }

  func results(for query: ResultQuery) -> [OpKey: StoredResult] {
    var found: [OpKey: StoredResult] = [:]
    for key in query.ops {
      found[key] = results[key].map { StoredResult($0.result, reversal: nil) }
    }
    for key in query.undone {
      found[key] = results[key].map { stored in
        StoredResult(
          stored.result, reversal: stored.reversal.map { _ in log[stored.result.seq - 1].reversal })
      }
    }
    return found
  }

  mutating func commit(_ batch: Batch, ops: [OpKey: Op]) throws(Violation) {
    try require(batch.expectedSeq == state.seq, "a batch follows what is on the disk")
    if batch.records.first?.entry.event.seq == batch.epoch.firstSeq { epochs.append(batch.epoch) }
    for record in batch.records {
      let (entry, before) = (record.entry, state.board)
      state.apply(entry)
      let op = entry.event.op.flatMap { ops[OpKey($0, of: entry.event.by.peer)] }
      try Audit(entry: entry, op: op, before: before, after: state.board, log: history).run()
      history.append(entry)
      log.append(entry)
      if let erasure = Erasure(record) { pendingErasures.append(erasure) }
    }
    for (key, result) in batch.results { results[key] = result }
  }

  /// Returns whether it was stored.
  @discardableResult
  mutating func saveCheckpoint(_ state: BoardState) -> Bool {
    guard state.seq >= erasedSeq, checkpoints.last?.seq ?? -1 < state.seq else { return false }
    let encoder = CheckpointEncoder(state, partBytes: 1000)
    checkpoints.append((state.seq, (0..<encoder.partCount).map(encoder.part)))
    return true
  }

  mutating func eraseNext() throws {
    let erasure = pendingErasures.removeFirst()
    log = log.map(erasure.applied)
    for index in checkpoints.indices where checkpoints[index].seq < erasure.seq {
      let count = checkpoints[index].parts.count
      for number in erasure.items.map({ CheckpointPart.number(of: $0, among: count) }) {
        let erased = try CheckpointPart.erasing(
          erasure.items, from: checkpoints[index].parts[number])
        if let erased { checkpoints[index].parts[number] = erased }
      }
    }
    erasedSeq = erasure.seq
  }

  /// Call it once no erasure is pending.
  func checkErasure() throws {
    var deleted = Set<ItemID>()
    for case .remove(let ids) in history.filter({ $0.cause != .upload }).flatMap(\.event.changes) {
      deleted.formUnion(ids)
    }
    for case .put(let id, let fields) in log.flatMap(\.event.changes) where deleted.contains(id) {
      try require(fields["title"] == nil, "deleted text leaves the log")
    }
    for comment in log.compactMap(\.event.comment) where comment.text?.isEmpty == false {
      let isThere = state.conflicts.comments[comment.card]?.contains(comment.id) == true
      try require(isThere, "a deleted comment leaves the log")
    }
    for checkpoint in checkpoints {
      let board = try BoardState(parts: checkpoint.parts, seq: checkpoint.seq).board
      try require(
        deleted.allSatisfy { board[$0]?.title ?? "" == "" }, "deleted text leaves the checkpoints")
    }
    try require(
      replay(from: checkpoints[0]).board == state.board, "the whole past still leads to the board")
  }

  private func replay(from checkpoint: (seq: Int, parts: [[UInt8]])) throws -> BoardState {
    var state = try BoardState(parts: checkpoint.parts, seq: checkpoint.seq)
    for entry in log[checkpoint.seq...] { state.apply(entry) }
    return state
  }
}
