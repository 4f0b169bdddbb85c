import Dispatch
import Glibc
import LiftboardCore
import LiftboardRecords
import LiftboardSystem

/// The one connection that writes. It commits all boards' waiting batches in one transaction, so
/// that they share the cost of reaching the disk.
final class Writer: Sendable {
  typealias Reply<Value> = @Sendable (Result<Value, StorageError>) -> Void

  private struct Waiting {
    var recalls: [(board: String, keys: [OpKey], reply: Reply<[OpKey: StoredResult]>)] = []
    var commits: [(board: String, batch: Batch, reply: Reply<Void>)] = []

    var count: Int { recalls.count + commits.count }
  }

  private let database: Database
  private let shelf: FileShelf
  private let run: Int
  private let queue = DispatchQueue(label: "liftboard.writer")
  private let waiting = Locked(Waiting())

  init(_ database: Database, in folder: DataFolder, run: Int) {
    self.database = database
    self.shelf = FileShelf(folder: folder, database: database)
    self.run = run
  }

  func recall(_ keys: [OpKey], on board: String, reply: @escaping Reply<[OpKey: StoredResult]>) {
    enqueue { $0.recalls.append((board, keys, reply)) }
  }

  func commit(_ batch: Batch, to board: String, reply: @escaping Reply<Void>) {
    enqueue { $0.commits.append((board, batch, reply)) }
  }

  /// Runs anything else that writes, between two groups.
  func perform<Value: Sendable>(_ work: @escaping @Sendable (Database, FileShelf) throws -> Value)
    async throws(StorageError) -> Value
  {
    try await offload(to: queue) { [self] () throws(StorageError) in
      try storing { try work(database, shelf) }
    }
  }

  private func enqueue(_ add: (inout Waiting) -> Void) {
    let isFirst = waiting.withLock { waiting in
      add(&waiting)
      return waiting.count == 1
    }
    if isFirst { queue.async { self.serveWaiting() } }
  }

  /// Recalls are answered before the commits are made. A room still holds the verdicts of a batch
  /// until it hears of its commit, so it misses none.
  private func serveWaiting() {
    let group = waiting.withLock { exchange(&$0, with: Waiting()) }
    if !group.recalls.isEmpty {
      let found = attempt {
        try group.recalls.map {
          try BoardRows(database: database, id: $0.board).verdicts(for: $0.keys)
        }
      }
      for (index, recall) in group.recalls.enumerated() { recall.reply(found.map { $0[index] }) }
    }
    guard !group.commits.isEmpty else { return }

    let arrivals = group.commits.flatMap(\.batch.uploads).map { ($0.file.id, $0.contentHash) }
    let now = time(nil)
    let released = attempt {
      try shelf.take(arrivals)
      return try group.commits.map {
        try BoardRows(database: database, id: $0.board).append($0.batch, run: run, at: now)
      }
    }
    shelf.removeUnused(arrivals.map(\.1) + ((try? released.get()) ?? []).flatMap { $0 ?? [] })
    for (index, commit) in group.commits.enumerated() {
      commit.reply(released.flatMap { $0[index] == nil ? .failure(.conflict) : .success(()) })
    }
  }

  private func attempt<Value>(_ work: () throws -> Value) -> Result<Value, StorageError> {
    Result { try database.transaction(work) }.mapError(StorageError.init)
  }
}
