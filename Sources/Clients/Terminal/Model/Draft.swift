import LiftboardProtocol
import LiftboardQuery

/// Text that a person has written, and that is not on the board yet.
struct Draft: Equatable, Sendable {
  let purpose: TextPurpose
  var text: String
  /// What the board had, and where it stood, when the writing began.
  var original: String
  var base: Position
  /// Where the user's editor has the text as a file. It stays the same until the draft is done
  /// with, so that an editor such as Vim finds its own recovery file again.
  var editorFolder: String?

  /// Whether losing it would lose any typing.
  var isWorthKeeping: Bool {
    purpose != .filter && purpose != .deletingBoard && !text.trimmed.isEmpty
      && !text.utf8.elementsEqual(original.utf8)
  }

  /// Both texts, marked as Git marks a conflict.
  static func merging(_ mine: String, with theirs: String) -> String {
    "<<<<<<< yours\n\(mine)\n=======\n\(theirs)\n>>>>>>> on the board"
  }
}
