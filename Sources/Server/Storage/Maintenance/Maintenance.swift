import Dispatch
import LiftboardCoordinator
import LiftboardRecords
import LiftboardSystem

/// The background work that follows the log: checkpoints, the index of items, erasing what was
/// deleted, and purging deleted boards.
///
/// One thread takes the boards in turn. It reads and encodes by itself, and gives the writer only
/// short slices. What is left to do is always in the database, so a restart picks it up.
final class Maintenance: Sendable {
  struct Request {
    var checkpoint: (state: BoardState, done: @Sendable () -> Void)?
    /// Results from before this time are to be deleted.
    var resultCutoff: Int?
  }

  private struct State {
    var order: ArraySlice<String> = []
    var requests: [String: Request] = [:]
    /// What each board has committed since it was last indexed.
    var unindexedWork: [String: Int] = [:]
    var isRunning = false
    /// Whether erased text may still be in SQLite's write-ahead log.
    var needsTruncation = false
    var lastTruncation: ContinuousClock.Instant?
    var stopTime: ContinuousClock.Instant?
  }

  private static let workPerIndexRun = 4000
  private static let truncationInterval = Duration.seconds(1)

  private let writer: Writer
  /// For use on `queue` only.
  private let reader: Database
  private let queue = DispatchQueue(label: "liftboard.maintenance")
  private let state = Locked(State())
  private let report: @Sendable (_ board: String, StorageError) -> Void

  /// Begins with whatever the last run left undone.
  init(
    on writer: Writer, in folder: DataFolder,
    report: @escaping @Sendable (_ board: String, StorageError) -> Void
  ) throws {
    self.writer = writer
    self.report = report
    reader = try Database(reading: folder)
    let boards = try reader.rows(
      """
      SELECT id FROM discarded_boards UNION SELECT board FROM erasures
      UNION SELECT board FROM documents WHERE NOT is_live
      UNION SELECT id FROM boards WHERE seq - indexed_seq >= ?
      """, .int(BoardRows.eventsPerIndexRun)
    ) { $0.text(0) }
    for board in boards { schedule(board) }
    // The last run may have been killed between an erasure and this.
    state.withLock { $0.needsTruncation = true }
    queue.async { self.truncateJournalIfDue() }
  }

  /// How many boards have work waiting or under way, and one more until the journal is emptied.
  var backlog: Int {
    state.withLock { $0.order.count + ($0.isRunning || $0.needsTruncation ? 1 : 0) }
  }

  func note(_ batch: Batch, on board: String) {
    let isDue = state.withLock { state in
      state.unindexedWork[board, default: 0] += batch.work
      return state.unindexedWork[board] ?? 0 >= Self.workPerIndexRun
    }
    if isDue || batch.records.contains(where: \.deletesForGood) { schedule(board) }
  }

  func schedule(_ board: String, _ amend: (inout Request) -> Void = { _ in }) {
    let wasRunning = state.withLock { state in
      if state.requests[board] == nil { state.order.append(board) }
      amend(&state.requests[board, default: Request()])
      state.unindexedWork[board] = nil
      return exchange(&state.isRunning, with: true)
    }
    if !wasRunning { queue.async { self.serveRequests() } }
  }

  /// Returns once all that was scheduled before has been tried.
  func settle() async { await offload(to: queue) {} }

  /// Goes on for a moment, so that a deletion just before a shutdown is erased too.
  func close() async {
    state.withLock { $0.stopTime = .now + .seconds(2) }
    await offload(to: queue) { [reader] in reader.close() }
  }

  private func serveRequests() {
    while let (board, request) = takeRequest() {
      let job = BoardMaintenance(
        rows: BoardRows(database: reader, id: board), writer: writer,
        checkCancellation: checkCancellation)
      do {
        let outcome = try storing { try job.run(request) }
        if outcome.hasErased { state.withLock { $0.needsTruncation = true } }
        if outcome.hasMore { schedule(board) }
      } catch {
        guard error.kind != .shuttingDown else { continue }
        report(board, error)
        queue.asyncAfter(deadline: .now() + .seconds(10)) { [weak self] in self?.schedule(board) }
      }
      truncateJournalIfDue()
    }
  }

  private func takeRequest() -> (String, Request)? {
    state.withLock { state in
      let board = state.order.popFirst()
      state.isRunning = board != nil
      return board.map { ($0, state.requests.removeValue(forKey: $0) ?? Request()) }
    }
  }

  private func checkCancellation() throws {
    if let time = state.withLock({ $0.stopTime }), time <= .now { throw StorageError.shuttingDown }
  }

  /// A reader or a full disk can be in the way, so it tries once a second until it succeeds.
  private func truncateJournalIfDue() {
    let isDue = state.withLock { state in
      let hasRested = state.lastTruncation.map { $0 + Self.truncationInterval <= .now } ?? true
      let isDue = state.needsTruncation && hasRested
      if isDue { state.lastTruncation = .now }
      return isDue
    }
    guard isDue else { return }
    let isDone = writer.queue.sync { writer.database.truncateJournal() }
    state.withLock { $0.needsTruncation = !isDone }
    queue.asyncAfter(deadline: .now() + 1.1) { [weak self] in self?.truncateJournalIfDue() }
  }
}
