import LiftboardCore
import LiftboardJSON
import LiftboardWording

extension EventSummary {
  /// It reads the whole event, so a large one is summarized away from the board's loop.
  package init(_ entry: LogEntry) {
    var context = Context()
    context.isUndo = entry.cause == .undo
    context.isFromUpload = entry.cause == .upload || entry.cause == .expiry
    for step in entry.reversal {
      switch step {
      case .moveBack(_, let place, _):
        if let place {
          context.sources.append(place.container)
        } else {
          context.staysInPlace = true
        }
      case .revert(_, let edit):
        context.oldTitle = edit.fields["title"]?.string ?? context.oldTitle
        context.lostFile = context.lostFile || edit.add["files"]?.array?.isEmpty == false
      case .unmake, .uncomment, .vote:
        break
      }
    }
    self.init(entry.event, context: context)
  }
}
