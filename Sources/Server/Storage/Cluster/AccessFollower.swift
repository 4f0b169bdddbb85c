import Dispatch
import LiftboardCrypto
import LiftboardRecords
import LiftboardSystem

/// Keeps one server's ``AccessDirectory`` in step with the database. Whoever changes a row adds its key
/// to a log, and every server reads those rows again. A server's own changes reach it this way too.
final class AccessFollower: Sendable {
  private typealias Waiter = CheckedContinuation<StorageError?, Never>

  private struct Entry: Equatable {
    let number: Int
    let origin: String

    static func at(_ row: Row) -> Entry { Entry(number: row.int(0), origin: row.text(1)) }
  }

  private struct Round {
    var waiting: [Waiter] = []
    /// Those who came before the reading that is under way began.
    var beingServed: [Waiter] = []
    var isScheduled = false
  }

  /// “Liftaccs” in ASCII.
  private static let lockKey = 0x4C69_6674_6163_6373
  private static let keptEntries = 10_000
  /// Past this many rows, reading everything is quicker.
  private static let mostKeys = 2000

  let news: AsyncStream<AccessNews>
  private let newsContinuation: AsyncStream<AccessNews>.Continuation
  private let directory: Locked<AccessDirectory>
  private let webhookWork: AsyncStream<String>.Continuation
  private let origin = Secret.key()
  private let database: Database
  private let queue = DispatchQueue(label: "liftboard.access")
  private let last = Locked(Entry(number: -1, origin: ""))
  private let round = Locked(Round())

  /// Fills the directory.
  init(
    of directory: Locked<AccessDirectory>, reading database: Database,
    webhookWork: AsyncStream<String>.Continuation
  ) throws {
    (self.directory, self.database, self.webhookWork) = (directory, database, webhookWork)
    (news, newsContinuation) = AsyncStream.makeStream()
    _ = try database.transaction(readEverything)
  }

  // MARK: Writing

  /// Keeps all other changes out until the transaction ends, so that the numbers commit in order.
  func lock(in database: Database) throws {
    try database.run("SELECT pg_advisory_xact_lock(?)", .int(Self.lockKey))
  }

  func log(_ keys: [AccessKey], in database: Database) throws {
    guard !keys.isEmpty else { return }
    try lock(in: database)
    try database.send(
      "INSERT INTO access_log SELECT max(number) + 1, ?, ? FROM access_log", .text(origin),
      .text(keys.map(\.description).joined(separator: "\n")))
    try database.send(
      "DELETE FROM access_log WHERE number < (SELECT max(number) FROM access_log) - ?",
      .int(Self.keptEntries))
  }

  // MARK: Reading

  /// Returns once the directory has all that was committed before the call. Callers share a reading.
  func refresh() async throws(StorageError) {
    if let error = await withCheckedContinuation({ schedule(for: [$0]) }) { throw error }
  }

  /// The same, for a thread that may block.
  func refreshAndWait() throws { try queue.sync(execute: catchUp) }

  func poll() { schedule(for: []) }

  /// The database has been silent for too long, and nobody need wait for the connection to say so.
  func failWaiting() {
    let all = round.withLock {
      exchange(&$0.waiting, with: []) + exchange(&$0.beingServed, with: [])
    }
    for waiter in all {
      waiter.resume(returning: StorageError("the database does not answer", kind: .unavailable))
    }
  }

  func close() {
    queue.async(execute: database.close)
    newsContinuation.finish()
  }

  private func schedule(for waiters: [Waiter]) {
    let isScheduled = round.withLock { round in
      round.waiting += waiters
      return exchange(&round.isScheduled, with: true)
    }
    guard !isScheduled else { return }
    queue.async { [self] in
      round.withLock { $0 = Round(beingServed: $0.waiting) }
      var failure: StorageError?
      do { try catchUp() } catch { failure = StorageError(error) }
      for waiter in round.withLock({ exchange(&$0.beingServed, with: []) }) {
        waiter.resume(returning: failure)
      }
    }
  }

  private func catchUp() throws {
    try database.transaction {
      let known = last.withLock(\.self)
      let entries = try database.rows(
        """
        SELECT number, origin, CASE WHEN number > ?1 THEN keys END FROM access_log
        WHERE number >= ?1 ORDER BY number
        """, .int(known.number)
      ) {
        (entry: Entry.at($0), keys: $0.text(2).split(separator: "\n").compactMap(AccessKey.init))
      }
      // The log has been trimmed past this server, or an older database has been put back.
      guard entries.first?.entry == known, entries.lazy.flatMap(\.keys).count <= Self.mostKeys
      else {
        _ = newsContinuation.yield(try readEverything())
        return
      }
      guard let newest = entries.dropFirst().last?.entry else { return }
      try read(entries.flatMap { row in row.keys.map { ($0, row.entry.origin != origin) } })
      last.withLock { $0 = newest }
    }
  }

  /// The rows are of one moment, and they enter the directory together.
  private func read(_ keys: [(key: AccessKey, isForeign: Bool)]) throws {
    var (changes, news) = ([AccessChange](), AccessNews())
    do {
      // A copy that outlived this scope would make the change below copy the whole directory.
      let old = directory.withLock(\.self)
      for (key, isForeign) in keys {
        let change = try key.change(reading: database, for: old)
        if isForeign, key.kind == .unread { news.unread.insert(key.id) }
        if let change { news.note(change, to: old, isForeign: isForeign) }
        changes += change.map { [$0] } ?? []
      }
    }
    directory.withLock { for change in changes { $0.apply(change) } }
    for board in changes.compactMap(\.boardOfWebhook) { webhookWork.yield(board) }
    newsContinuation.yield(news)
  }

  private func readEverything() throws -> AccessNews {
    let new = try database.accessDirectory()
    let newest = try database.first(
      "SELECT number, origin FROM access_log ORDER BY number DESC LIMIT 1", map: Entry.at)
    let old = directory.withLock { exchange(&$0, with: new) }
    last.withLock { $0 = newest ?? $0 }
    for board in Set(old.webhooks.keys).union(new.webhooks.keys) { webhookWork.yield(board) }
    return AccessNews(from: old, to: new)
  }
}
