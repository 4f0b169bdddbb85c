import LiftboardCoordinator
import LiftboardCore
import LiftboardProtocol
import LiftboardRecords

/// What survives a crash. It is a value, so a backup is a copy.
struct Disk {
  private(set) var log: [LogEntry] = []
  private(set) var state = BoardState(board: Board(title: ""))
  var verdicts: [OpKey: StoredResult] = [:]
  private var runs: [String: Int] = [:]
  private var eras: [(run: Int, firstSeq: Int)] = []
  private var run = 0

  /// Begins a run, and replays the log as a starting server does.
  mutating func open(as history: String) -> StoredBoard {
    run += 1
    runs[history] = run
    var replayed = BoardState(board: Board(title: ""))
    for entry in log { replayed.apply(entry) }
    let lineage = Lineage(
      current: history, runs: runs, eras: eras.map(Lineage.Era.init), seq: replayed.seq)
    return StoredBoard(
      state: replayed, lineage: lineage, recentEvents: log.suffix(20).map { $0.event.encoded() },
      checkpointSeq: 0)
  }

  mutating func commit(_ batch: Batch, ops: [OpKey: Op]) throws(Violation) {
    try require(batch.expectedSeq == state.seq, "a batch follows what is on the disk")
    if eras.last?.run != run { eras.append((run, state.seq + 1)) }
    for entry in batch.records.map(\.entry) {
      let before = state.board
      state.apply(entry)
      let op = entry.event.op.flatMap { ops[OpKey($0, of: entry.event.by.peer)] }
      try Audit(entry: entry, op: op, before: before, after: state.board, log: log).run()
      log.append(entry)
    }
    for (key, verdict) in batch.verdicts { verdicts[key] = verdict }
  }
}
