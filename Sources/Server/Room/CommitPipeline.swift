import LiftboardCoordinator
import LiftboardCore
import LiftboardProtocol
import LiftboardRecords

/// Takes decided ops to the disk: one batch is being committed while the next one gathers.
///
/// It keeps the board twice, as it is on disk and as it will be. Each entry is applied to both in
/// turn, so neither is copied.
struct CommitPipeline: Sendable {
  /// An answer that is held back until all that it depends on is on disk.
  struct PendingAnswer {
    struct Drop {
      let peer: PeerID
      let isNew: Bool
    }

    let answer: Answer
    /// The drop that a drag is waiting on.
    let drop: Drop?
  }

  struct PendingBatch {
    var batch: Batch
    var answers: [PendingAnswer] = []
  }

  let lineage: Lineage
  private(set) var committed: BoardState
  private(set) var speculative: BoardState
  /// The results that storage does not have yet.
  private(set) var uncommittedResults: [OpKey: StoredResult] = [:]
  private let settings: Room.Settings
  private var committing: PendingBatch?
  private var gathering: PendingBatch
  private var recent: RecentEvents
  private var unsent: [[UInt8]] = []
  /// Spelling the time costs a good part of what deciding a drop does.
  private var clock = (seconds: Int.min, timestamp: "")

  init(_ stored: StoredBoard, _ settings: Room.Settings) {
    self.settings = settings
    lineage = stored.lineage
    (committed, speculative) = (stored.state, stored.state)
    gathering = PendingBatch(batch: Batch(after: stored.state.seq, in: lineage.epoch))
    recent = RecentEvents(stored.recentEvents, endingAt: stored.state.seq)
  }

  var isSettled: Bool { committing == nil && gathering.batch.isEmpty && gathering.answers.isEmpty }

  /// Backpressure: nothing more is decided until the batch has been taken.
  var isFull: Bool { gathering.batch.work >= settings.workPerTurn }

  // MARK: Deciding

  mutating func decide(_ request: OpQueue.Request, at now: Moment, undoing undone: StoredResult?)
    -> OpResult
  {
    let (id, author) = (request.key.id, request.author)
    let (decision, cause): (Decision, LogEntry.Cause)
    switch request.content {
    case .op(let op):
      let target = undone.flatMap { stored in
        stored.reversal.map { UndoTarget(seq: stored.result.seq, reversal: $0) }
      }
      decision = coordinator(for: author, at: now).decide(
        op, as: .editor, lineage: lineage, undoing: target)
      cause = .init(op.action)
    case .insertion(_, let parcel):
      let outcome = coordinator(for: author, at: now).decide(parcel.insertion)
      (decision, cause) = (outcome.decision, .insertion)
      gathering.batch.comments += outcome.comments
      if decision.status == .done { gathering.batch.uploads += parcel.uploads }
    }
    if clock.seconds != now.unixSeconds { clock = (now.unixSeconds, now.timestamp) }
    let hasEvent = record(decision, cause: cause, op: id, by: author, at: clock.timestamp)
    let stored = StoredResult(
      decision.result(of: id, at: speculative.seq), reversal: hasEvent ? decision.reversal : nil)
    uncommittedResults[request.key] = stored
    gathering.batch.results.append((request.key, stored))
    gathering.batch.work += max(request.work, decision.refusals.count, decision.reversal.count)
    return stored.result
  }

  mutating func fulfil(_ upload: Upload, at time: String) {
    guard let promiser = speculative.conflicts.promisers[upload.placeholder] else { return }
    let decision = Coordinator(speculative, for: promiser)
      .decideCommitting(upload.placeholder, as: upload.file)
    record(decision, cause: .upload, op: nil, by: promiser, at: time)
    gathering.batch.uploads.append(upload)
  }

  mutating func abandon(_ placeholder: ItemID, at time: String) {
    guard let promiser = speculative.conflicts.promisers[placeholder] else { return }
    let decision = Coordinator(speculative, for: promiser).decideAbandoning(placeholder)
    record(decision, cause: .expiry, op: nil, by: promiser, at: time)
  }

  mutating func answerAfterCommit(_ answer: Answer, drop: PendingAnswer.Drop?) {
    gathering.answers.append(PendingAnswer(answer: answer, drop: drop))
  }

  /// It must be let go before the state changes, or that would be copied.
  private func coordinator(for author: Author, at now: Moment) -> Coordinator {
    Coordinator(speculative, for: author, at: now.unixSeconds, fileLimit: settings.fileLimit)
  }

  /// Returns whether the decision made an event.
  @discardableResult
  private mutating func record(
    _ decision: Decision, cause: LogEntry.Cause, op: String?, by author: Author, at time: String
  ) -> Bool {
    guard
      let entry = decision.entry(
        seq: speculative.seq + 1, cause: cause, op: op, by: author, at: time)
    else { return false }
    let removed = speculative.apply(entry)
    let record = Batch.Record(entry, encodedEvent: entry.event.encoded(), removed: removed)
    gathering.batch.records.append(record)
    gathering.batch.work += record.work
    return true
  }

  // MARK: Committing

  mutating func beginCommit() -> Batch? {
    guard committing == nil, !gathering.batch.isEmpty else { return nil }
    gathering.batch.hasPlaceholders = !speculative.conflicts.promisers.isEmpty
    let next = PendingBatch(batch: Batch(after: speculative.seq, in: lineage.epoch))
    committing = exchange(&gathering, with: next)
    return committing?.batch
  }

  mutating func finishCommit() -> PendingBatch? {
    guard let pending = committing.take() else { return nil }
    // After a very large batch, sharing the state costs less than applying it all again.
    let isLarge =
      pending.batch.work > max(settings.workPerTurn * 2, speculative.board.ids.count / 8)
    if isLarge, gathering.batch.records.isEmpty { committed = speculative }
    for record in pending.batch.records {
      if record.entry.event.seq > committed.seq { committed.apply(record.entry) }
      recent.append(record.encodedEvent)
      unsent.append(record.encodedEvent)
    }
    for (key, _) in pending.batch.results { uncommittedResults[key] = nil }
    return pending
  }

  /// The answers that depend only on what is on disk already, such as that of a repeated op.
  mutating func takeAnswersNeedingNoCommit() -> [PendingAnswer] {
    committing == nil && gathering.batch.isEmpty ? exchange(&gathering.answers, with: []) : []
  }

  /// Discards uncommitted ops. Their senders are told that they were not stored.
  mutating func rollBack() {
    let answers = ((committing.take()?.answers ?? []) + gathering.answers).map { pending in
      PendingAnswer(
        answer: Answer(to: pending.answer.requester, .notStored),
        drop: pending.drop.map { PendingAnswer.Drop(peer: $0.peer, isNew: false) })
    }
    gathering = PendingBatch(
      batch: Batch(after: committed.seq, in: lineage.epoch), answers: answers)
    (speculative, uncommittedResults) = (committed, [:])
  }

  // MARK: Sending

  var hasUnsentEvents: Bool { !unsent.isEmpty }

  mutating func takeUnsentEvents() -> [[UInt8]] { exchange(&unsent, with: []) }

  /// What was deleted for good must not be sent again.
  func canResume(after seq: Int) -> Bool {
    seq >= committed.conflicts.lastDeletion && recent.reaches(seq)
  }

  mutating func forgetEvents(through seq: Int) { recent.forget(through: seq) }

  func sentEvents(after seq: Int) -> [[UInt8]] { recent.events(after: seq).dropLast(unsent.count) }
}
