import LiftboardCoordinator
import LiftboardCore
import LiftboardRecords

/// An op's way: the inbox, a recall of any earlier verdict, the coordinator, a commit, the answer.
extension Room {
  package mutating func submit(_ op: Op, by author: Author, as role: Role, from caller: Caller) {
    guard !dismissed.contains(caller) else { return }
    guard role.canEdit else {
      // This is not remembered, or a viewer could fill the disk.
      let decision = Coordinator(committed, for: author.peer)
        .decide(op, as: role, lineage: journal.lineage)
      return delivery.answers.append(
        Answer(to: caller, .result(decision.result(of: op, at: committed.seq))))
    }
    var request = Inbox.Request(op: op, author: author, caller: caller)
    if case .drop = op.action { request.holdsDrag = stage.beginDrop(by: author.peer) }
    inbox.add(request)
  }

  /// The ops whose verdicts storage is to look up. Storage must run and answer a room's recalls
  /// and commits in one order, or a verdict could be missed between the two.
  package mutating func takeRecall() -> [OpKey]? { inbox.takeRecall() }

  package mutating func recalled(_ stored: [OpKey: StoredResult], at now: Moment) {
    let timestamp = now.timestamp
    for request in inbox.takeRecalled() {
      let earlier = journal.unsettled[request.key] ?? stored[request.key]
      let result =
        earlier?.result
        ?? journal.decide(
          request.op, by: request.author, at: timestamp,
          undoing: request.undoneKey.flatMap { journal.unsettled[$0] ?? stored[$0] }?.entry)
      owe(.result(result), for: request, isNew: earlier == nil)
    }
    settleWhatNeedsNoCommit()
  }

  /// What to commit. There is none while another is being committed.
  package mutating func takeBatch() -> Batch? { journal.takeBatch() }

  package mutating func batchCommitted(at now: Moment) {
    let debts = journal.settleBatch()
    leases.track(committed.conflicts.promisers, at: now)
    stage.boardChanged(keepingProgressOf: leases.holds)
    pay(debts)
    settleWhatNeedsNoCommit()
  }

  /// A commit failed. Everything after it may rest on it, so no unanswered op counts.
  package mutating func batchFailed(at now: Moment) {
    journal.rollBack()
    for request in inbox.abandon() { owe(.notStored, for: request) }
    leases.renewAll(at: now)
    settleWhatNeedsNoCommit()
  }

  /// Ops are decided in order, so none may pass those that could not be recalled.
  package mutating func recallFailed() {
    for request in inbox.abandon() { owe(.notStored, for: request) }
    _ = inbox.takeRecalled()
    settleWhatNeedsNoCommit()
  }

  mutating func settleWhatNeedsNoCommit() {
    if let debts = journal.settleWithoutCommit() { pay(debts) }
  }

  private mutating func owe(
    _ outcome: Answer.Outcome, for request: Inbox.Request, isNew: Bool = false
  ) {
    if outcome == .notStored { dismissed.insert(request.caller) }
    let drop = Journal.Debt.Drop(peer: request.author.peer, isNew: isNew)
    journal.owe(Answer(to: request.caller, outcome), drop: request.holdsDrag ? drop : nil)
  }

  private mutating func pay(_ debts: [Journal.Debt]) {
    for debt in debts {
      delivery.answers.append(debt.answer)
      if debt.answer.outcome == .notStored { dismissed.insert(debt.answer.caller) }
      if let drop = debt.drop { stage.endDrop(by: drop.peer, wasNew: drop.isNew) }
    }
  }
}
