import Dispatch
import LiftboardCoordinator
import LiftboardCore
import LiftboardRecords
import LiftboardSystem

/// The background work that follows the log: checkpoints, the index of items, search and notices,
/// erasing what was deleted, and purging deleted boards.
///
/// One thread takes the boards in turn. It reads and encodes by itself, and gives the writer only
/// short slices. What is left to do is always in the database, so a restart picks it up.
final class Maintenance: Sendable {
  struct Request {
    var checkpoint: (state: BoardState, done: @Sendable () -> Void)?
    /// The time by which old results and notices are to be deleted.
    var expiryTime: Int?
    /// Whether it is worth taking the board's lease for.
    var needsLease = false
    /// Whether even a short run of events is worth indexing, since some are large.
    var indexesAll = false
    /// The cards whose people are to be told that they are due.
    var dueDates: [ItemID: String] = [:]
  }

  private struct State {
    var order: ArraySlice<String> = []
    var requests: [String: Request] = [:]
    /// What each board has committed since it was last indexed.
    var unindexedWork: [String: Int] = [:]
    /// Boards that are to be scheduled in a moment, so that a burst of commits takes one turn.
    var gathering: Set<String> = []
    var isRunning = false
    /// Whether the search index may still have deleted words, and when it may next be rewritten.
    var needsMerge = true
    var nextMerge = ContinuousClock.now
    /// Whether erased text may still be in SQLite's write-ahead log.
    var needsTruncation = false
    var lastTruncation: ContinuousClock.Instant?
    var stopTime: ContinuousClock.Instant?
  }

  private static let workPerIndexRun = 4000
  private static let truncationInterval = Duration.seconds(1)

  let notified: AsyncStream<Set<String>>
  private let notify: AsyncStream<Set<String>>.Continuation
  private let directory: Locked<AccessDirectory>
  private let writer: Writer
  private let cluster: Cluster?
  /// For use on `queue` only.
  private let reader: Database
  private let queue = DispatchQueue(label: "liftboard.maintenance")
  private let state = Locked(State())
  private let report: @Sendable (_ board: String, StorageError) -> Void

  /// Begins with whatever the last run left undone.
  init(
    on writer: Writer, reading reader: Database, directory: Locked<AccessDirectory>,
    cluster: Cluster?,
    report: @escaping @Sendable (_ board: String, StorageError) -> Void
  ) throws {
    self.writer = writer
    self.cluster = cluster
    self.report = report
    self.directory = directory
    (notified, notify) = AsyncStream.makeStream(bufferingPolicy: .bufferingNewest(1000))
    self.reader = reader
    for board in try reader.boardsNeedingMaintenance() { schedule(board) }
    // The last run may have been killed between an erasure and this.
    state.withLock { $0.needsTruncation = true }
    queue.async {
      self.mergeSearchIndexIfDue()
      self.truncateJournalIfDue()
    }
  }

  /// How many boards have work waiting or under way, and one more until the journal is emptied.
  var backlog: Int {
    state.withLock { state in
      let isBusy = state.isRunning || state.needsMerge || state.needsTruncation
      return state.order.count + state.gathering.count + (isBusy ? 1 : 0)
    }
  }

  func note(_ batch: Batch, on board: String) {
    if batch.records.contains(where: \.deletesForGood) { return schedule(board) }
    let isFollowed = !batch.records.isEmpty && directory.withLock { !$0.accounts.isEmpty }
    let isDue = state.withLock { state in
      state.unindexedWork[board, default: 0] += batch.work
      let isDue = isFollowed || state.unindexedWork[board] ?? 0 >= Self.workPerIndexRun
      return isDue && state.gathering.insert(board).inserted
    }
    guard isDue else { return }
    // A large batch is still being delivered for a while, and should have the core to itself.
    let delay = batch.work > Self.workPerIndexRun ? 1000 : 100
    queue.asyncAfter(deadline: .now() + .milliseconds(delay)) { [self] in
      let isLong = state.withLock { $0.unindexedWork[board] ?? 0 >= Self.workPerIndexRun }
      schedule(board) { $0.indexesAll = $0.indexesAll || isLong }
      state.withLock { state in
        state.gathering.remove(board)
        if isLong { state.unindexedWork[board] = nil }
      }
    }
  }

  /// If the board is another server's, that one does the work.
  func schedule(
    _ board: String, needsLease: Bool = true, _ amend: (inout Request) -> Void = { _ in }
  ) {
    let wasRunning = state.withLock { state in
      if state.requests[board] == nil { state.order.append(board) }
      amend(&state.requests[board, default: Request()])
      if needsLease { state.requests[board]?.needsLease = true }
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
    notify.finish()
  }

  private func serveRequests() {
    while let (board, request) = takeRequest() {
      let lease = cluster.map { request.needsLease ? $0.waitForLease(board) : $0.heldLease(board) }
      let job = BoardMaintenance(
        rows: BoardRows(database: reader, id: board), lease: lease ?? .permanent, writer: writer,
        directory: directory,
        checkCancellation: checkCancellation)
      do {
        let outcome = try storing { try job.run(request) }
        if outcome.hasErased {
          state.withLock { ($0.needsMerge, $0.needsTruncation) = (true, true) }
        }
        if !outcome.notified.isEmpty { notify.yield(outcome.notified) }
        if outcome.hasMore {
          schedule(board) { $0.indexesAll = $0.indexesAll || request.indexesAll }
        }
      } catch {
        guard error.kind != .shuttingDown else { continue }
        report(board, error)
        queue.asyncAfter(deadline: .now() + .seconds(10)) { [weak self] in self?.schedule(board) }
      }
      mergeSearchIndexIfDue()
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

  /// FTS5 keeps a deleted row's words until its segments are merged. That rewrites the whole index,
  /// so afterwards it rests for ten times as long as it took.
  private func mergeSearchIndexIfDue() {
    let start = ContinuousClock.now
    guard state.withLock({ $0.needsMerge && $0.nextMerge <= start }) else { return }
    let writes = SlicedWrites(
      to: "", under: .permanent, on: writer, .essential, checkCancellation: checkCancellation)
    let hasMerged = try? writes.mergeSearchIndexIfNeeded(reading: reader)
    let rest = hasMerged == nil ? .seconds(10) : (.now - start) * 10
    state.withLock { state in
      (state.needsMerge, state.nextMerge) = (hasMerged == nil, .now + rest)
      state.needsTruncation = state.needsTruncation || hasMerged == true
    }
    queue.asyncAfter(deadline: .now() + rest / .seconds(1) + 0.01) { [weak self] in
      self?.mergeSearchIndexIfDue()
      self?.truncateJournalIfDue()
    }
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
    let isDone = writer.queue.sync { writer.database.sqlite?.truncateJournal() ?? true }
    state.withLock { $0.needsTruncation = !isDone }
    queue.asyncAfter(deadline: .now() + 1.1) { [weak self] in self?.truncateJournalIfDue() }
  }
}

extension Database {
  func boardsNeedingMaintenance() throws -> [String] {
    try rows(
      """
      SELECT id FROM discarded_boards UNION SELECT board FROM erasures
      UNION SELECT board FROM documents WHERE NOT is_live
      UNION SELECT id FROM boards
        WHERE EXISTS (SELECT 1 FROM events WHERE board = boards.id AND events.seq <= past_seq)
      UNION SELECT id FROM boards WHERE seq - indexed_seq >= ?
        OR (coalesce(followed_seq, -1) != seq AND EXISTS (SELECT 1 FROM accounts))
      """, .int(BoardRows.eventsPerIndexRun)
    ) { $0.text(0) }
  }
}
