import LiftboardCore
import LiftboardProtocol
import LiftboardQuery

/// A line that is being typed in the status line.
struct Prompt {
  var editor: LineEditor
  /// Where a new card lands, if not last.
  var destination: Destination?
  private let start: Draft

  /// - Parameters:
  ///   - draft: the text to begin with.
  ///   - killed: what Ctrl-Y puts in.
  init(_ draft: Draft, killed: String) {
    start = draft
    editor = LineEditor(draft.text, killed: killed)
  }

  var purpose: TextPurpose { start.purpose }

  /// The text as it now stands.
  var draft: Draft {
    var draft = start
    draft.text = editor.text
    return draft
  }
}
