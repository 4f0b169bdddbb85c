import LiftboardClient
import LiftboardCore
import LiftboardJSON

/// Something in the status line that waits for a key. Escape says no.
struct Question {
  enum Action {
    case move([ItemID], to: Destination)
    case edit(ItemID, fields: JSONObject)
    /// Opens the editor on this text and the card's present description together.
    case merge(String, into: ItemID)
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
  /// Whether Enter takes the first choice. It must not where a second press of the key that
  /// dropped would undo someone else's work.
  var hasDefault = false

  /// Whether it asks if something is really meant. Any other key says no.
  var isConfirmation = false

  /// A description that did not land, which is shown beside the card's own.
  var unsavedText: (text: String, card: ItemID)? {
    for case .merge(let text, let card) in choices.map(\.action) { return (text, card) }
    return nil
  }

  func choice(for key: Key) -> Choice? {
    key == .enter && hasDefault ? choices.first : choices.first { .character($0.key) == key }
  }
}
