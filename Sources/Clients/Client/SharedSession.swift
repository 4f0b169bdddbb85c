import LiftboardCore
import LiftboardProtocol
import LiftboardSystem

/// Shares one session between its loop and its callers, and publishes its updates.
final class SharedSession: Sendable {
  /// Returns whether it wants more. It runs under the lock.
  typealias Listener = @Sendable (Update) -> Bool

  private struct State {
    var session: Session
    var answers: [String: Promise<OpResult>] = [:]
    var listeners: [Listener] = []
    var unreadListeners: [@Sendable (Int) -> Void] = []
    var isHeld = false

    mutating func publish(_ update: Update) {
      if case .answer(let op, let result) = update {
        answers.removeValue(forKey: op)?.resolve(result)
      }
      listeners.removeAll { !$0(update) }
    }
  }

  private let state: Locked<State>
  private let tap: (any ClientTap)?

  init(_ session: Session, tap: (any ClientTap)?) {
    self.state = Locked(State(session: session))
    self.tap = tap
  }

  func withSession<Value>(_ body: (inout Session) -> Value) -> Value {
    state.withLock { body(&$0.session) }
  }

  /// While it is held, ``takeOutgoing()`` gives nothing.
  func setHeld(_ isHeld: Bool) { state.withLock { $0.isHeld = isHeld } }

  func takeOutgoing() -> [ClientMessage] {
    state.withLock { $0.isHeld ? [] : $0.session.takeOutgoing() }
  }

  /// Reports a network event to the session, and publishes the updates that `body` collects.
  func report(_ body: (inout Session, inout [Update]) throws -> Void) rethrows {
    var updates: [Update] = []
    defer { for update in updates { tap?.observe(update) } }
    try state.withLock { state in
      defer { for update in updates { state.publish(update) } }
      try body(&state.session, &updates)
    }
  }

  /// Adds a listener, which first gets the present state, so that it misses nothing in between.
  func listen(_ listener: @escaping Listener) {
    state.withLock { state in
      let replica = state.session.replica
      let present: [Update] = [
        .snapshot(replica.board), .presence(replica.presence), .status(state.session.status),
      ]
      if present.allSatisfy(listener) { state.listeners.append(listener) }
    }
  }

  /// The count is no ``Update``, since programs switch over those exhaustively.
  func listenToUnreadCount(_ listener: @escaping @Sendable (Int) -> Void) {
    state.withLock { $0.unreadListeners.append(listener) }
  }

  func announce(unreadCount: Int) {
    for listener in state.withLock({ $0.unreadListeners }) { listener(unreadCount) }
  }

  func submit(_ action: Op.Action, base: Position?) -> Receipt {
    let answer = Promise<OpResult>()
    let op: String? = state.withLock { state in
      do throws(ClientError) {
        let op = try state.session.submit(action, base: base)
        state.answers[op] = answer
        return op
      } catch {
        answer.resolve(.failure(error))
        return nil
      }
    }
    let submitted = op.map { Op(id: $0, action, base: base?.seq, history: base?.history) }
    return Receipt(op: op, items: action.subjects, submitted: submitted, answer: answer)
  }
}

extension Op.Action {
  fileprivate var subjects: [ItemID] {
    switch self {
    case .drop(let drop): drop.items.map(\.landingID)
    case .edit(let edit): edit.items
    case .delete(let items): items
    case .comment(let card, _), .uncomment(let card, _), .editComment(let card, _, _): [card]
    case .vote(let vote): vote.cards
    case .undo: []
    }
  }
}
