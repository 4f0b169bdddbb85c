import Dispatch
import LiftboardLeases
import LiftboardSystem

/// The one connection that writes. Everything that it runs must be short, since every board's
/// commits wait behind it.
final class Writer: Sendable {
  struct Options: OptionSet {
    let rawValue: Int

    /// It frees space or ends someone's access, so on a full disk it may use the reserve.
    static let essential = Options(rawValue: 1)
    /// It would be done again after a power cut, so it need not wait for the disk.
    static let repeatable = Options(rawValue: 2)
  }

  let queue = DispatchQueue(label: "liftboard.writer")
  let collector: any BlobCollector
  /// For use on ``queue`` only.
  let database: Database
  /// Only SQLite has one.
  private let reserve: DiskReserve?

  init(_ database: Database, reserve: DiskReserve?, collector: any BlobCollector) {
    self.database = database
    self.reserve = reserve
    self.collector = collector
  }

  /// Runs one transaction. `work` may be run again if the disk was full, or after a deadlock.
  /// It fails unless this server has the `leases` until it ends.
  func write<Value: Sendable>(
    _ options: Options = [], under leases: [Lease] = [],
    _ work: @escaping @Sendable (Database) throws -> Value
  ) async throws(StorageError) -> Value {
    try await offload(to: queue) { [self] () throws(StorageError) in
      try transaction(options, under: leases) { try work(database) }
    }
  }

  /// The same, for a caller that is on ``queue``. Blobs whose rows went are removed afterwards.
  func transaction<Value>(
    _ options: Options, under leases: [Lease] = [], _ work: () throws -> Value
  ) throws(StorageError)
    -> Value
  {
    dispatchPrecondition(condition: .onQueue(queue))
    if !options.contains(.essential) { try storing { try reserve?.requireRoom(in: database) } }
    defer { collector.removeUnused(exchange(&database.releasedBlobs, with: []), in: database) }
    while true {
      do {
        return try storing {
          try database.transaction(isDurable: !options.contains(.repeatable)) {
            try database.require(leases)
            return try work()
          }
        }
      } catch {
        if error.kind == .deadlock { continue }
        // Of several leases, it is not known which has moved.
        if error.kind == .unknownOutcome || (error == .leaseLost && leases.count == 1) {
          for lease in leases { lease.end() }
        }
        guard error.kind == .diskFull, options.contains(.essential), reserve?.releaseSome() == true
        else { throw error }
        database.sqlite?.truncateJournal()
      }
    }
  }

  func unpinAndCollect(_ hash: String) {
    queue.async { [self] in
      collector.unpin(hash)
      collector.removeUnused([hash], in: database)
    }
  }

  /// SQLite folds its journal into the database as it closes.
  func close() async {
    await collector.close()
    await offload(to: queue) { [self] in
      database.close()
      reserve?.restore()
    }
  }
}
