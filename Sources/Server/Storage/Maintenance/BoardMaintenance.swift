import LiftboardCoordinator
import LiftboardCore

/// One turn of background work on one board. Every step can be cut short and run again.
struct BoardMaintenance {
  struct Outcome {
    var hasErased = false
    /// Whether the board needs another turn.
    var hasMore = false
  }

  private static let itemsPerErasure = 20_000

  /// On a connection that only reads.
  let rows: BoardRows
  let writer: Writer
  let checkCancellation: () throws -> Void

  func run(_ request: Maintenance.Request) throws -> Outcome {
    defer { request.checkpoint?.done() }
    try checkCancellation()
    guard let progress = try rows.progress() else {
      try purge()
      return Outcome(hasErased: true)
    }
    if let state = request.checkpoint?.state { try save(state, progress) }
    if let cutoff = request.resultCutoff {
      try writes(.essential).deleteResults(before: cutoff, reading: rows)
    }

    var outcome = Outcome()
    let erasure = try rows.pendingErasure(itemLimit: Self.itemsPerErasure)
    if erasure.isEmpty {
      try skippingOnFullDisk {
        let indexed = try index(progress, with: [])
        outcome.hasMore = progress.seq - indexed >= BoardRows.eventsPerIndexRun
      }
    } else {
      // The index says which events to rewrite, so it has to get as far as the deletion first.
      outcome.hasErased = try erasure.seq <= index(progress, with: .essential)
      outcome.hasMore = true
      if outcome.hasErased { try erase(through: erasure.seq) }
    }
    try writes(.essential).deleteDocuments(includingLive: false, reading: rows)
    return outcome
  }

  func writes(_ options: Writer.Options) -> SlicedWrites {
    SlicedWrites(to: rows.id, on: writer, options, checkCancellation: checkCancellation)
  }

  private func save(_ state: BoardState, _ progress: BoardRows.Progress) throws {
    // A state from before an erasure that has finished would bring the erased text back.
    guard state.seq >= progress.erasedSeq, try rows.checkpoints().last?.seq ?? 0 < state.seq else {
      return
    }
    try skippingOnFullDisk {
      let writes = writes([])
      try writes.insertCheckpoint(CheckpointEncoder(state))
      try writes.flush()
    }
  }

  /// Indexes one run of events, and returns the last that is indexed.
  private func index(_ progress: BoardRows.Progress, with options: Writer.Options) throws -> Int {
    guard progress.indexedSeq < progress.seq else { return progress.indexedSeq }
    let last = try writes(options).indexEvents(after: progress.indexedSeq, reading: rows)
    guard last > progress.indexedSeq else { throw StorageError("its log lacks event \(last + 1)") }
    return last
  }

  /// What only makes things faster must not stand in the way of what makes room.
  private func skippingOnFullDisk(_ work: () throws -> Void) throws(StorageError) {
    do { try storing(work) } catch { if error.kind != .diskFull { throw error } }
  }
}
