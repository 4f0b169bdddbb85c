import LiftboardCrypto
import LiftboardSystem

/// The collector of a server on PostgreSQL. It keeps this server's pins alive in the ``BlobLedger``,
/// and removes what any server has left unused.
final class SharedBlobCollector: BlobCollector {
  private struct State {
    /// A blob's rows in the ledger last until nothing on this server pins it.
    var pins: [String: (count: Int, rows: [BlobLedger.Pin])] = [:]
    var ended: [BlobLedger.Pin] = []
    /// How often this server has made work, and how much of that a pass has covered.
    var (requested, served) = (0, 0)
    var ledgerBacklog = 0
    var tasks: [Task<Void, Never>] = []
  }

  /// How soon it finds the work that others have left.
  private static let pollInterval = Duration.seconds(2)

  let blobs: any BlobStore
  private let ledger: BlobLedger
  private let state = Locked(State())
  private let wake: AsyncStream<Void>.Continuation

  /// It works until it is closed.
  init(
    _ blobs: any BlobStore, ledger: BlobLedger, report: @escaping @Sendable (StorageError) -> Void
  ) {
    self.blobs = blobs
    self.ledger = ledger
    let wakings: AsyncStream<Void>
    (wakings, wake) = AsyncStream.makeStream(bufferingPolicy: .bufferingNewest(1))
    // They are apart so that a slow store cannot make a pin expire.
    let tasks = [Task { await keepPins() }, Task { await collect(at: wakings, report: report) }]
    state.withLock { $0.tasks = tasks }
    requestPass()
  }

  var backlog: Int { state.withLock { $0.ledgerBacklog + ($0.served < $0.requested ? 1 : 0) } }

  func pin(_ hash: String) { state.withLock { $0.pins[hash, default: (0, [])].count += 1 } }

  func unpin(_ hash: String) {
    state.withLock { state in
      state.pins[hash]?.count -= 1
      guard state.pins[hash]?.count == 0 else { return }
      state.ended += state.pins.removeValue(forKey: hash)?.rows ?? []
    }
  }

  func publishPins(on hashes: [String]) async throws(StorageError) {
    guard !hashes.isEmpty else { return }
    let rows = Set(hashes).map { BlobLedger.Pin(hash: $0) }
    try await ledger.add(rows)
    keep(rows)
  }

  func store(_ upload: any BlobUpload, hash: String) async throws(StorageError) {
    let proposed = BlobLedger.Pin(hash: hash, name: "\(hash)-\(Secret.bytes(8).hexadecimal)")
    var row = proposed
    let name = try await ledger.beginWriting(proposed)
    row.name = name
    keep([row])
    try await upload.finish(as: name, hash: hash)
    try await ledger.finishWriting(proposed)
  }

  /// The ledger knows already which they are.
  func removeUnused(_ hashes: [String], in database: Database) {
    if !hashes.isEmpty { requestPass() }
  }

  /// Goes on for a moment. What is left then, another server does, or the next start.
  func close() async {
    await wait(atMost: .milliseconds(300)) { state.withLock { $0.served == $0.requested } }
    for task in state.withLock({ exchange(&$0.tasks, with: []) }) { task.cancel() }
    ledger.close()
  }

  private func keep(_ rows: [BlobLedger.Pin]) {
    state.withLock { for row in rows { $0.pins[row.hash]?.rows.append(row) } }
  }

  private func requestPass() {
    state.withLock { $0.requested += 1 }
    wake.yield()
  }

  private func keepPins() async {
    while (try? await Task.sleep(for: Self.pollInterval)) != nil {
      let rows = state.withLock { $0.pins.values.flatMap(\.rows) }
      if !rows.isEmpty { try? await ledger.renew(rows) }
      wake.yield()
    }
  }

  private func collect(at wakings: AsyncStream<Void>, report: (StorageError) -> Void) async {
    var isFailing = false
    for await _ in wakings {
      do {
        let requested = state.withLock(\.requested)
        try await endPins()
        if try await countBacklog() > 0 {
          while !Task.isCancelled, try await removeSome() { try await endPins() }
          isFailing = try await countBacklog() > 0 && isFailing
        }
        state.withLock { $0.served = requested }
      } catch {
        if !exchange(&isFailing, with: true), error.kind != .shuttingDown { report(error) }
        try? await Task.sleep(for: Self.pollInterval)
      }
    }
  }

  private func endPins() async throws(StorageError) {
    let ended = state.withLock(\.ended)
    guard !ended.isEmpty else { return }
    try await ledger.end(ended)
    state.withLock { $0.ended.removeFirst(ended.count) }
  }

  private func countBacklog() async throws(StorageError) -> Int {
    let count = try await ledger.backlog()
    state.withLock { $0.ledgerBacklog = count }
    return count
  }

  /// Returns whether there may be more to do.
  private func removeSome() async throws(StorageError) -> Bool {
    var swept = 0
    while swept < blobs.requestsAtOnce, try await ledger.sweepPin() { swept += 1 }
    let tombstones = try await ledger.claimTombstones(upTo: blobs.requestsAtOnce)
    let (removed, failure) = await blobs.remove(all: tombstones.map(\.name))
    try await ledger.deleteTombstones(tombstones.filter { removed.contains($0.name) }.map(\.id))
    if let failure { throw failure }
    return swept + tombstones.count > 0
  }
}
