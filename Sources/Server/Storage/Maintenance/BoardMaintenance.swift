import LiftboardCoordinator
import LiftboardCore
import LiftboardLeases
import LiftboardRecords
import LiftboardSystem

/// One turn of background work on one board. Every step can be cut short and run again.
struct BoardMaintenance {
  struct Outcome {
    var hasErased = false
    /// Whether the board needs another turn.
    var hasMore = false
    /// The accounts that got a notice.
    var notified: Set<String> = []
  }

  private static let itemsPerErasure = 20_000

  /// On a connection that only reads.
  let rows: BoardRows
  /// Nil if the board is not this server's.
  let lease: Lease?
  let writer: Writer
  let directory: Locked<AccessDirectory>
  let checkCancellation: () throws -> Void

  func run(_ request: Maintenance.Request) throws -> Outcome {
    defer { request.checkpoint?.done() }
    try checkCancellation()
    guard lease != nil else {
      // Any server may do this, since the board's owner reads nothing that old.
      if let now = request.expiryTime { try deleteExpired(at: now) }
      return Outcome()
    }
    guard let progress = try rows.progress() else {
      try purge()
      return Outcome(hasErased: true)
    }
    if let state = request.checkpoint?.state { try save(state, progress) }
    if let now = request.expiryTime { try deleteExpired(at: now) }

    var outcome = Outcome()
    let erasure = try rows.pendingErasure(itemLimit: Self.itemsPerErasure)
    if erasure.isEmpty {
      let run = BoardRows.eventsPerIndexRun
      if request.indexesAll || progress.seq - progress.indexedSeq >= run {
        try skippingOnFullDisk {
          let indexed = try index(progress, with: [])
          outcome.hasMore =
            indexed < progress.seq && (request.indexesAll || progress.seq - indexed >= run)
        }
      }
    } else {
      // The index says which events to rewrite, so it has to get as far as the deletion first.
      outcome.hasErased = try erasure.seq <= index(progress, with: .essential)
      outcome.hasMore = true
      if outcome.hasErased { try erase(through: erasure.seq) }
    }
    try writes(.essential).deleteDocuments(includingLive: false, reading: rows)
    if directory.withLock({ !$0.accounts.isEmpty }) { try follow(request, updating: &outcome) }
    // The follower and the erasing of deleted items both read the events, so they go first.
    if !outcome.hasMore, try erasePast(through: progress.pastSeq) { outcome.hasErased = true }
    return outcome
  }

  func writes(_ options: Writer.Options) -> SlicedWrites {
    SlicedWrites(
      to: rows.id, under: lease ?? .permanent, on: writer, options,
      checkCancellation: checkCancellation)
  }

  private func follow(_ request: Maintenance.Request, updating outcome: inout Outcome) throws {
    let writes = writes([])
    let follower = LogFollower(reading: rows, writes: writes, directory: directory)
    try skippingOnFullDisk {
      if try follower.advance() { outcome.hasMore = true }
      for (item, due) in request.dueDates { try follower.notifyOfDueDate(due, of: item) }
      try writes.flush()
    }
    outcome.notified = follower.notified
  }

  private func deleteExpired(at now: Int) throws {
    let writes = writes(.essential)
    try writes.deleteResults(
      before: now - Int(Limits.resultLifetime.components.seconds), reading: rows)
    let notices = try rows.database.rows(
      """
      SELECT id FROM notices WHERE board = ? AND (time < ? OR account NOT IN (SELECT id FROM accounts))
      """, rows.board, .int(now - Limits.noticeSeconds)
    ) { $0.int(0) }
    for id in notices {
      try writes.add(rows: 4) { try $0.database.send("DELETE FROM notices WHERE id = ?", .int(id)) }
    }
    try writes.flush()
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
