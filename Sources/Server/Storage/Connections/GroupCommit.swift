import Glibc
import LiftboardCore
import LiftboardLeases
import LiftboardRecords
import LiftboardSystem

/// Commits all boards' waiting batches in one transaction, so that they share the cost of reaching
/// the disk.
final class GroupCommit: Sendable {
  typealias Reply<Value> = @Sendable (Result<Value, StorageError>) -> Void

  private struct Lookup {
    let board: String
    let query: ResultQuery
    let reply: Reply<[OpKey: StoredResult]>
  }

  private struct Commit {
    let board: String
    let lease: Lease
    let batch: Batch
    let reply: Reply<Void>
  }

  private struct Waiting {
    var lookups: [Lookup] = []
    var commits: [Commit] = []
    var isScheduled = false
  }

  private static let workPerGroup = Limits.workPerTurn * 4

  private let writer: Writer
  private let maintenance: Maintenance
  private let waiting = Locked(Waiting())

  init(on writer: Writer, maintenance: Maintenance) {
    self.writer = writer
    self.maintenance = maintenance
  }

  func lookUp(_ query: ResultQuery, on board: String, reply: @escaping Reply<[OpKey: StoredResult]>)
  {
    enqueue { $0.lookups.append(Lookup(board: board, query: query, reply: reply)) }
  }

  func commit(_ batch: Batch, to board: String, under lease: Lease, reply: @escaping Reply<Void>) {
    // Whoever uploaded them may stop waiting before the commit is made.
    for upload in batch.uploads { writer.collector.pin(upload.contentHash) }
    enqueue { $0.commits.append(Commit(board: board, lease: lease, batch: batch, reply: reply)) }
  }

  private func enqueue(_ add: (inout Waiting) -> Void) {
    let isScheduled = waiting.withLock { waiting in
      add(&waiting)
      return exchange(&waiting.isScheduled, with: true)
    }
    if !isScheduled { writer.queue.async { self.serveWaiting() } }
  }

  /// Lookups are answered before the commits are made. A room still holds the results of a batch
  /// until it hears of its commit, so it misses none.
  private func serveWaiting() {
    let all = waiting.withLock { exchange(&$0, with: Waiting()) }
    if !all.lookups.isEmpty { serve(all.lookups) }

    // The oldest always goes, and with it as many others as fit.
    guard let oldest = all.commits.first else { return }
    var (group, later, work) = ([oldest], [Commit](), 0)
    for commit in all.commits.dropFirst() {
      if work + commit.batch.work <= Self.workPerGroup {
        work += commit.batch.work
        group.append(commit)
      } else {
        later.append(commit)
      }
    }
    if !later.isEmpty { enqueue { $0.commits.insert(contentsOf: later, at: 0) } }
    serve(group)
  }

  private func serve(_ lookups: [Lookup]) {
    let database = writer.database
    do {
      // One transaction for all of them saves taking a lock for each row.
      let found = try storing {
        try database.transaction { try database.results(for: lookups.map { ($0.board, $0.query) }) }
      }
      for (lookup, results) in zip(lookups, found) { lookup.reply(.success(results)) }
    } catch {
      let triesEach = lookups.count > 1 && !error.isOutage
      for lookup in lookups {
        if triesEach { serve([lookup]) } else { lookup.reply(.failure(error)) }
      }
    }
  }

  private func serve(_ commits: [Commit]) {
    let now = time(nil)
    let options: Writer.Options = commits.allSatisfy(\.batch.makesRoom) ? .essential : []
    do {
      let appended = try writer.transaction(options, under: commits.map(\.lease)) {
        try writer.database.append(commits.map { ($0.board, $0.batch) }, at: now)
      }
      for (commit, isAppended) in zip(commits, appended) {
        if isAppended { maintenance.note(commit.batch, on: commit.board) }
        finish(commit, isAppended ? .success(()) : .failure(.conflict))
      }
    } catch {
      // One board's failure must not fail the others.
      let triesEach = commits.count > 1 && !error.isOutage
      for commit in commits {
        if triesEach { serve([commit]) } else { finish(commit, .failure(error)) }
      }
    }
  }

  private func finish(_ commit: Commit, _ outcome: Result<Void, StorageError>) {
    for upload in commit.batch.uploads { writer.unpinAndCollect(upload.contentHash) }
    commit.reply(outcome)
  }
}
