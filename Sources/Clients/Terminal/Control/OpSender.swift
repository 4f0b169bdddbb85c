import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardJSON
import LiftboardProtocol
import LiftboardQuery

/// Sends this terminal's ops, keeps each until its answer, and tells the user of refusals.
final class OpSender {
  /// This terminal's ops that have no answer yet, oldest first.
  private(set) var pending: [UnsentWork.PendingOp] = []
  /// The same, of terminals that have ended. ``Recovery`` sends them.
  var recovered: [UnsentWork.PendingOp] = []

  private let client: BoardClient
  private let scene: Scene
  private var history = UndoHistory()

  init(client: BoardClient, scene: Scene) {
    self.client = client
    self.scene = scene
  }

  /// Whether the client has ended, as it does when its link is replaced.
  var isClosed: Bool { if case .closed = client.state.status { true } else { false } }

  // MARK: Sending

  func drop(_ items: [DropItem], at destination: Destination, draft: Draft? = nil) {
    let receipt = client.drop(items, at: destination, base: scene.live.position)
    track(receipt, as: .drop(at: destination), draft: draft)
  }

  func move(_ items: [ItemID], to destination: Destination) {
    drop(items.map { .move($0) }, at: destination)
  }

  /// Unless `base` says otherwise, an edit is based on the start of its draft, or else on now.
  func edit(_ item: ItemID, fields: JSONObject, base: Position? = nil, draft: Draft? = nil) {
    edit([item], Patch(fields: fields), base: base, draft: draft)
  }

  /// It is one op where the server allows, and one step to undo in any case.
  func edit(_ items: [ItemID], _ patch: Patch, base: Position? = nil, draft: Draft? = nil) {
    let receipts = client.editAll(items, patch, base: base ?? draft?.base ?? scene.live.position)
    asOneStep { for receipt in receipts { track(receipt, as: .edit, draft: draft) } }
  }

  func comment(on card: ItemID, _ text: String, draft: Draft) {
    track(client.comment(on: card, text), as: .comment, draft: draft)
  }

  /// - Parameter action: `undo` or `redo`.
  func undo(_ action: UndoHistory.Action) {
    let targets = history.takeTargets(of: action)
    guard !targets.isEmpty else {
      scene.notice = Span("There is nothing to \(action == .redo ? "redo" : "undo").", .dim)
      return
    }
    asOneStep { for op in targets { track(client.undo(op), as: action) } }
    scene.notice = Span(action == .undo ? "Undone. Press U to redo." : "Redone.")
  }

  /// Makes ops that one undo takes back together.
  func asOneStep(_ body: () -> Void) {
    history.isGrouping = true
    body()
    history.isGrouping = false
    scene.show(client.state, at: .now)
  }

  /// Shows an op that has just been made, and keeps it until its answer.
  func track(_ receipt: Receipt, as action: UndoHistory.Action, draft: Draft? = nil) {
    let draft = draft?.isWorthKeeping == true ? draft : nil
    guard let op = receipt.submitted else {
      return report(isClosed ? "That was not sent." : "That is too much to send at once.", draft)
    }
    pending.append(
      .init(op: op, client: client.secret, madeAt: LocalTime.now.unixSeconds, draft: draft))
    history.record(op.id, as: action)
    if !history.isGrouping { scene.show(client.state, at: .now) }
    guard case .drop(let destination) = action, let first = receipt.items.first else { return }
    scene.focus(on: first)
    let what = scene.board.name(of: receipt.items)
    if destination.container == .archive {
      scene.notice = Span("Archived \(what). Press u to undo.")
    } else if scene.board[first]?.kind == .card, scene.layout.isFiltered, scene.focus != first {
      scene.notice = Span("The filter hides \(what).")
    }
  }

  // MARK: Answers

  func handle(_ update: Update) {
    switch update {
    case .snapshot:
      history.sawSnapshot()
    case .event(let event):
      if event.by.peer == scene.live.peer, let op = event.op { history.sawEvent(of: op) }
    case .answer(_, .failure) where isClosed:
      // The server has not decided the op, so it stays pending for the next terminal.
      break
    case .answer(let op, let answer):
      guard let index = pending.firstIndex(where: { $0.op.id == op }) else { return }
      history.close(op, wasRefused: (try? answer.get().status) ?? .refused == .refused)
      report(answer, to: pending.remove(at: index))
    case .presence, .status:
      break
    }
  }

  func report(_ answer: Result<OpResult, ClientError>, to entry: UnsentWork.PendingOp) {
    switch answer {
    case .failure(let error):
      report(error.description, entry.draft)
    case .success(let result) where !result.refusals.isEmpty:
      let conflicts = result.refusals.filter { $0.reason == .moved || $0.reason == .edited }
      if !conflicts.isEmpty, let draft = entry.draft, saveMerged(draft) { return }
      let others = result.refusals.filter { !conflicts.contains($0) }
      report(
        (conflicts + others).summary, entry.draft,
        offering: conflicts.isEmpty ? [] : Self.choices(toOverride: conflicts, with: entry.op))
    case .success:
      break
    }
  }

  /// Saves a description again with someone else's changes in it, unless they are to the same lines.
  private func saveMerged(_ draft: Draft) -> Bool {
    let live = client.state
    guard case .description(let card) = draft.purpose, let theirs = live.confirmed[card]?.markdown,
      draft.base != live.position,
      let merged = LineMerge.merge(base: draft.original, ours: draft.text, theirs: theirs)
    else { return false }
    var draft = draft
    (draft.text, draft.original, draft.base) = (merged, theirs, live.position)
    edit(card, fields: ["description": merged.isEmpty ? .null : .string(merged)], draft: draft)
    scene.notice = Span("Your changes were merged with someone else's.")
    return true
  }

  /// Says why something did not land. Its text is kept until the user throws it away.
  private func report(_ message: String, _ draft: Draft?, offering choices: [Question.Choice] = [])
  {
    // A user who was waiting for it to land before quitting must get to read this.
    scene.quitting = .no
    scene.notice = nil
    if var draft {
      let live = client.state
      draft.base = live.position
      scene.questions.append(Question(message, about: draft, on: live.board, offering: choices))
    } else if choices.isEmpty {
      scene.notice = Span(message, .bad)
    } else {
      scene.questions.append(Question(text: Span(message, Style.warning.bold), choices: choices))
    }
  }

  private static func choices(toOverride conflicts: [Refusal], with op: Op) -> [Question.Choice] {
    switch op.action {
    case .drop(let drop):
      guard let destination = drop.destination else { return [] }
      let move = Question.Action.move(conflicts.compactMap(\.item), to: destination)
      return [.init(key: "y", label: "move anyway", action: move)]
    case .edit(let edit):
      return [
        .init(
          key: "y", label: "save mine anyway",
          action: .edit(conflicts.compactMap(\.item), edit.patch))
      ]
    default:
      return []
    }
  }
}
