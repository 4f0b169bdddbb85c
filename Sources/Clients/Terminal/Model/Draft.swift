import LiftboardCore
import LiftboardProtocol

/// Text on its way to the user's editor, and what it is for.
struct Draft: Sendable {
  enum Purpose {
    /// It replaces `original`, which is what the card had at `base`.
    case description(original: String, base: Position)
    case comment
  }

  let card: ItemID
  let purpose: Purpose
  let text: String

  /// Both texts, marked as Git marks a conflict.
  static func merging(_ mine: String, with theirs: String) -> String {
    "<<<<<<< yours\n\(mine)\n=======\n\(theirs)\n>>>>>>> on the board"
  }
}
