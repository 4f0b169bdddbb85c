import LiftboardCoordinator
import LiftboardCore
import LiftboardRecords

/// An op's way: the queue, a lookup of any earlier result, the coordinator, a commit, the answer.
extension Room {
  package mutating func submit(
    _ op: Op, by author: Author, as role: Role, from requester: Requester
  ) {
    guard !failedRequesters.contains(requester) else { return }
    guard role.canEdit else {
      // This is not stored, or a viewer could fill the disk.
      let decision = Coordinator(committed, for: author)
        .decide(op, as: role, lineage: pipeline.lineage)
      return answers.append(
        Answer(to: requester, .result(decision.result(of: op, at: committed.seq))))
    }
    let holdsDrag = if case .drop = op.action { tracker.beginDrop(by: author.peer) } else { false }
    queue.add(OpQueue.Request(.op(op), by: author, from: requester, holdsDrag: holdsDrag))
  }

  /// Lands a parcel as the op `id` of `author`, who must be an editor. Like any op, it is idempotent,
  /// and that client can undo it.
  package mutating func insert(
    _ parcel: Parcel, as id: String, by author: Author, from requester: Requester
  ) {
    queue.add(OpQueue.Request(.insertion(id: id, parcel), by: author, from: requester))
  }

  /// What storage is to look up. It must run and answer a room's lookups and commits in one order,
  /// or a result could be missed between the two.
  package mutating func beginLookup() -> ResultQuery? {
    pipeline.isFull ? nil : queue.beginLookup()
  }

  /// Decides the ops that were looked up, as many as fit in the batch.
  package mutating func lookupFinished(_ stored: [OpKey: StoredResult], at now: Moment) {
    var requests = queue.finishLookup()[...]
    while !pipeline.isFull, let request = requests.popFirst() {
      let earlier = pipeline.uncommittedResults[request.key] ?? stored[request.key]
      let undone = request.undoneKey.flatMap { pipeline.uncommittedResults[$0] ?? stored[$0] }
      var result = earlier?.result ?? pipeline.decide(request, at: now, undoing: undone)
      if case .op(let op) = request.content {
        result = result.warning(about: op, on: pipeline.speculative.board)
      }
      answerAfterCommit(request, with: .result(result), isNew: earlier == nil)
    }
    queue.putBack(requests)
    releaseAnswersNeedingNoCommit()
  }

  /// Ops are decided in order, so none may pass those that could not be looked up.
  package mutating func lookupFailed() {
    for request in queue.removeAll() { answerAfterCommit(request, with: .notStored) }
    _ = queue.finishLookup()
    releaseAnswersNeedingNoCommit()
  }

  /// What to commit. There is none while another is being committed.
  package mutating func beginCommit() -> Batch? { pipeline.beginCommit() }

  package mutating func commitFinished(at now: Moment) {
    guard let pending = pipeline.finishCommit() else { return }
    updateLeases(after: pending.batch, at: now)
    tracker.boardChanged(keepingProgressOf: { leases.holds($0) })
    release(pending.answers)
    releaseAnswersNeedingNoCommit()
  }

  /// Everything after the failed batch may depend on it, so no unanswered op counts.
  package mutating func commitFailed(at now: Moment) {
    pipeline.rollBack()
    for request in queue.removeAll() { answerAfterCommit(request, with: .notStored) }
    leases.pause(at: now)
    releaseAnswersNeedingNoCommit()
  }

  mutating func releaseAnswersNeedingNoCommit() { release(pipeline.takeAnswersNeedingNoCommit()) }

  private mutating func answerAfterCommit(
    _ request: OpQueue.Request, with outcome: Answer.Outcome, isNew: Bool = false
  ) {
    if outcome.isFailure { failedRequesters.insert(request.requester) }
    let drop = CommitPipeline.PendingAnswer.Drop(peer: request.author.peer, isNew: isNew)
    pipeline.answerAfterCommit(
      Answer(to: request.requester, outcome), drop: request.holdsDrag ? drop : nil)
  }

  private mutating func release(_ ready: [CommitPipeline.PendingAnswer]) {
    for pending in ready {
      answers.append(pending.answer)
      if pending.answer.outcome.isFailure { failedRequesters.insert(pending.answer.requester) }
      if let drop = pending.drop { tracker.endDrop(by: drop.peer, wasNew: drop.isNew) }
    }
  }
}
