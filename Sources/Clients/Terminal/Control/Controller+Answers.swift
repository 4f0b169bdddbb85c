import LiftboardClient
import LiftboardCore
import LiftboardDisplay

extension Controller {
  mutating func learn(_ update: Update) {
    scene.detail?.feed?.learn(update)
    switch update {
    case .snapshot:
      history.sawSnapshot()
    case .event(let event):
      if event.by.peer == scene.live.peer, let op = event.op { history.sawEvent(of: op) }
    case .answer(let op, .success(let result)):
      guard let action = history.close(op, wasRefused: result.status == .refused) else { return }
      report(result, of: action)
    case .answer(let op, .failure(let error)):
      complain(error.description, about: history.close(op, wasRefused: true))
    case .presence, .status:
      break
    }
  }

  /// Says why something did not land. A description is kept until the person lets it go.
  mutating func complain(
    _ message: String, about action: UndoHistory.Action?, offering choices: [Question.Choice] = []
  ) {
    // Whoever was waiting for it to land before quitting must get to read this.
    departure = .staying
    var choices = choices
    if case .edit(let card, let fields) = action, let text = fields["description"]?.string {
      choices.insert(.init(key: "e", label: "edit both", action: .merge(text, into: card)), at: 0)
    }
    guard !choices.isEmpty else {
      scene.notice = Span(message, .bad)
      return
    }
    scene.notice = nil
    scene.questions.append(Question(text: Span(message, Style.warning.bold), choices: choices))
  }

  /// Returns whether the key was an answer.
  mutating func answer(_ question: Question, with key: Key) -> Bool {
    let choice = question.choice(for: key)
    guard choice != nil || key == .escape || question.isConfirmation else {
      // The two texts cover the board, so no key may act on it unseen.
      return question.unsavedText != nil && ![.control("c"), .control("z")].contains(key)
    }
    scene.questions.removeLast()
    switch choice?.action {
    case .move(let items, let destination): move(items, to: destination)
    case .edit(let item, let fields): edit(item, fields: fields)
    case .merge(let text, let card): editDescription(of: card, with: text)
    case .upload(let files, let destination): upload(files, to: destination)
    case .addText(let text, let destination): drop([.card(pasted: text)], at: destination)
    case .delete(let item): note(client.delete([item], base: scene.live.position), as: .other)
    case .replaceLink(let role): replaceLink(of: role)
    case nil: break
    }
    return true
  }

  private mutating func report(_ result: OpResult, of action: UndoHistory.Action) {
    guard !result.refusals.isEmpty else { return }
    let lost = result.refusals.filter { $0.reason == .moved || $0.reason == .edited }
    let anyway: [Question.Choice] =
      switch action {
      case .drop(let destination) where !lost.isEmpty:
        [
          .init(
            key: "y", label: "move anyway", action: .move(lost.compactMap(\.item), to: destination))
        ]
      case .edit(let item, let fields) where !lost.isEmpty:
        [.init(key: "y", label: "save mine anyway", action: .edit(item, fields: fields))]
      default: []
      }
    let others = result.refusals.filter { !lost.contains($0) }
    complain((lost + others).summary, about: action, offering: anyway)
  }
}
