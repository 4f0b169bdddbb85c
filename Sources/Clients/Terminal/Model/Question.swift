import LiftboardClient
import LiftboardCore

/// Something in the status line that waits for a key. Escape says no.
struct Question {
  enum Action {
    case move([ItemID], to: Destination)
    case edit([ItemID], Patch)
    /// Opens the question's draft again, in a prompt or in the user's editor.
    case resumeDraft
    /// Makes a card of the question's draft, in the list that has the focus.
    case addDraftAsCard
    case upload([OutgoingFile], to: Destination)
    case addText(String, at: Destination)
    case delete(ItemID)
    case replaceLink(of: Role)
  }

  struct Choice {
    let key: Unicode.Scalar
    let label: String
    let action: Action
  }

  let text: Span
  let choices: [Choice]
  /// Text that did not land. It is kept for as long as the question is.
  var draft: Draft?
  /// Whether Enter takes the first choice. After a refused drop it must not, since pressing
  /// Enter twice would then undo someone else's work.
  var hasDefault = false

  /// Whether it asks to confirm an action. Any key but its choice then means no.
  var isConfirmation = false

  /// A description that did not land, which is shown beside the card's own.
  var unsavedText: (text: String, card: ItemID)? {
    guard let draft, case .description(let card) = draft.purpose else { return nil }
    return (draft.text, card)
  }

  func choice(for key: Key) -> Choice? {
    key == .enter && hasDefault ? choices.first : choices.first { .character($0.key) == key }
  }
}

extension Question {
  /// Asks what to do with a draft, after the `message` that says why it is not on the board.
  init(_ message: String, about draft: Draft, on board: Board, offering others: [Choice] = []) {
    let resume: (String) -> Choice = { Choice(key: "e", label: $0, action: .resumeDraft) }
    let add: (String) -> Choice = { Choice(key: "n", label: $0, action: .addDraftAsCard) }
    let choices: [Choice] =
      switch draft.purpose {
      case _ where !draft.purpose.items.allSatisfy(board.contains): [add("make a card of it")]
      case .newCard: [resume("edit it"), add("add it to this list")]
      case .description(let card) where board[card]?.markdown != draft.original:
        [resume("edit both")]
      default: [resume("edit it")]
      }
    self.init(text: Span(message, Style.warning.bold), choices: choices + others, draft: draft)
  }
}
