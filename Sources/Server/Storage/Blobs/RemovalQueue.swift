import LiftboardSystem

/// Removes one server's blobs from a store that may be slow or down, and tries until it succeeds.
///
/// Each blob that may have no row, because it is being written or removed, has an empty file in the
/// data folder. The next start looks at those again.
final class RemovalQueue: Sendable {
  private struct State {
    var waiting: Set<String> = []
    /// A request that failed may yet take effect, so these stay here until one has succeeded.
    var begun: Set<String> = []
    var worker: Task<Void, Never>?
  }

  private static let retryDelay = Duration.seconds(2)

  let blobs: any BlobStore
  private let notes: String
  private let report: @Sendable (StorageError) -> Void
  private let state = Locked(State())

  init(
    from blobs: any BlobStore, notingIn notes: String,
    report: @escaping @Sendable (StorageError) -> Void
  ) {
    (self.blobs, self.notes, self.report) = (blobs, notes, report)
  }

  var count: Int { state.withLock { $0.waiting.count + $0.begun.count } }

  /// Those that an earlier run left unsettled.
  var noted: [String] { (try? FileSystem.names(in: notes)) ?? [] }

  func add(_ hash: String) {
    // On a full disk, it is still removed unless the server stops first.
    try? note(hash)
    state.withLock { state in
      if !state.begun.contains(hash) { state.waiting.insert(hash) }
      if state.worker == nil { state.worker = Task { await work() } }
    }
  }

  /// A row names it.
  func keep(_ hash: String) { FileSystem.remove("\(notes)/\(hash)") }

  /// Calls off the removal of a blob that has just been pinned, or waits until that is over.
  func prepareToWrite(_ hash: String) async throws(StorageError) {
    state.withLock { _ = $0.waiting.remove(hash) }
    let isFree = await wait(atMost: Self.retryDelay * 3) {
      state.withLock { !$0.begun.contains(hash) }
    }
    guard isFree else {
      throw StorageError("an equal file is still being deleted", kind: .filesUnavailable)
    }
    try await offloadStoring { try self.note(hash) }
  }

  /// Goes on for a moment, so that a deletion just before a shutdown is carried out too.
  func close() async {
    await wait(atMost: .seconds(1)) { state.withLock { $0.worker == nil } }
    state.withLock(\.worker)?.cancel()
  }

  private func note(_ hash: String) throws {
    try FileSystem.makeFolder(notes)
    _ = try File(writing: "\(notes)/\(hash)")
  }

  private func work() async {
    var hasReported = false
    while let batch = nextBatch() {
      let (removed, failure) = await blobs.remove(all: batch)
      await offload { removed.forEach(self.keep) }
      state.withLock { $0.begun.subtract(removed) }
      guard let failure else { continue }
      if !exchange(&hasReported, with: true) { report(failure) }
      guard (try? await Task.sleep(for: Self.retryDelay)) != nil else { return }
    }
  }

  /// Those that failed, and some more, so that a few that always fail hold up no others.
  private func nextBatch() -> [String]? {
    state.withLock { state in
      let retried = state.begun.shuffled().prefix(blobs.requestsAtOnce / 2)
      let new = (retried.count..<blobs.requestsAtOnce).compactMap { _ in state.waiting.popFirst() }
      state.begun.formUnion(new)
      if state.begun.isEmpty { state.worker = nil }
      return state.begun.isEmpty ? nil : retried + new
    }
  }
}
