import LiftboardCoordinator
import LiftboardCore
import LiftboardProtocol
import LiftboardRecords

/// Keeps the board twice: as it is on disk, and as it will be once all that is decided is too.
/// Each entry is applied to both in turn, so neither is ever copied.
struct Journal {
  /// An answer that is held back until all that it rests on is on disk.
  struct Debt {
    struct Drop {
      let peer: PeerID
      let isNew: Bool
    }

    let answer: Answer
    /// The drop that a drag is waiting on.
    let drop: Drop?
  }

  private struct Page {
    var batch: Batch
    var debts: [Debt] = []
  }

  let lineage: Lineage
  private(set) var committed: BoardState
  private(set) var speculative: BoardState
  /// The verdicts that storage cannot recall yet.
  private(set) var unsettled: [OpKey: StoredResult] = [:]

  private let fileLimit: Int
  private var committing: Page?
  private var open: Page
  private var recent: RecentEvents
  private var unsent: [[UInt8]] = []

  init(_ stored: StoredBoard, fileLimit: Int) {
    self.fileLimit = fileLimit
    lineage = stored.lineage
    (committed, speculative) = (stored.state, stored.state)
    open = Page(batch: Batch(after: stored.state.seq))
    recent = RecentEvents(stored.recentEvents, endingAt: stored.state.seq)
  }

  var isSettled: Bool { committing == nil && open.batch.isEmpty && open.debts.isEmpty }

  // MARK: Deciding

  mutating func decide(_ op: Op, by author: Author, at time: String, undoing undone: LogEntry?)
    -> OpResult
  {
    let decision = Coordinator(speculative, for: author.peer, fileLimit: fileLimit)
      .decide(op, as: .editor, lineage: lineage, undoing: undone)
    let entry = record(decision, cause: .init(op.action), op: op.id, by: author, at: time)
    let verdict = StoredResult(result: decision.result(of: op, at: speculative.seq), entry: entry)
    let key = OpKey(op.id, of: author.peer)
    unsettled[key] = verdict
    open.batch.verdicts.append((key, verdict))
    return verdict.result
  }

  mutating func fulfil(_ upload: Upload, at time: String) {
    guard let promiser = speculative.conflicts.promisers[upload.placeholder] else { return }
    let decision = Coordinator(speculative, for: promiser.peer)
      .decideCommitting(upload.placeholder, as: upload.file)
    record(decision, cause: .upload, op: nil, by: promiser, at: time)
    open.batch.uploads.append(upload)
  }

  mutating func abandon(_ placeholder: ItemID, at time: String) {
    guard let promiser = speculative.conflicts.promisers[placeholder] else { return }
    let decision = Coordinator(speculative, for: promiser.peer).decideAbandoning(placeholder)
    record(decision, cause: .expiry, op: nil, by: promiser, at: time)
  }

  mutating func owe(_ answer: Answer, drop: Debt.Drop?) {
    open.debts.append(Debt(answer: answer, drop: drop))
  }

  @discardableResult
  private mutating func record(
    _ decision: Decision, cause: LogEntry.Cause, op: String?, by author: Author, at time: String
  ) -> LogEntry? {
    guard !decision.changes.isEmpty else { return nil }
    let event = Event(
      seq: speculative.seq + 1, op: op, by: author, at: time, changes: decision.changes,
      comment: decision.comment)
    let entry = LogEntry(event: event, cause: cause, reversal: decision.reversal)
    let removed = speculative.apply(entry)
    open.batch.records.append(Batch.Record(entry, encodedEvent: event.encoded(), removed: removed))
    return entry
  }

  // MARK: Committing

  mutating func takeBatch() -> Batch? {
    guard committing == nil, !open.batch.isEmpty else { return nil }
    open.batch.hasPlaceholders = !speculative.conflicts.promisers.isEmpty
    committing = exchange(&open, with: Page(batch: Batch(after: speculative.seq)))
    return committing?.batch
  }

  mutating func settleBatch() -> [Debt] {
    guard let page = committing.take() else { return [] }
    for record in page.batch.records {
      committed.apply(record.entry)
      recent.append(record.encodedEvent)
      unsent.append(record.encodedEvent)
    }
    for (key, _) in page.batch.verdicts { unsettled[key] = nil }
    return page.debts
  }

  /// The debts that rest on nothing but the disk, such as the answer to an op that came again.
  mutating func settleWithoutCommit() -> [Debt]? {
    committing == nil && open.batch.isEmpty ? exchange(&open.debts, with: []) : nil
  }

  /// Forgets all that is not on disk. Whoever was owed an answer is owed that news instead.
  mutating func rollBack() {
    let debts = ((committing.take()?.debts ?? []) + open.debts).map { debt in
      Debt(
        answer: Answer(to: debt.answer.caller, .notStored),
        drop: debt.drop.map { Debt.Drop(peer: $0.peer, isNew: false) })
    }
    open = Page(batch: Batch(after: committed.seq), debts: debts)
    (speculative, unsettled) = (committed, [:])
  }

  // MARK: Telling

  var hasUnsentEvents: Bool { !unsent.isEmpty }

  mutating func takeUnsentEvents() -> [[UInt8]] { exchange(&unsent, with: []) }

  /// What was deleted for good must not be sent again.
  func canResume(from position: Position) -> Bool {
    position.seq >= committed.conflicts.lastDeletion && recent.reaches(position.seq)
      && lineage.contains(position.seq, of: position.history)
  }

  func sentEvents(after seq: Int) -> [[UInt8]] { recent.events(after: seq).dropLast(unsent.count) }
}
