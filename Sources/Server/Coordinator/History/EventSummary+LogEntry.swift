import LiftboardCore
import LiftboardJSON
import LiftboardWording

extension EventSummary {
  /// It reads the whole event, so a large one is summarized away from the board's loop.
  package init(_ entry: LogEntry) {
    var context = Context()
    context.isUndo = entry.cause == .undo
    context.isFromUpload = entry.cause == .upload || entry.cause == .expiry
    context.inverses = entry.inverses
    for step in entry.reversal {
      switch step {
      case .moveBack(_, let place?, _): context.sources.append(place.container)
      case .vote(let inverse):
        context.vote = (inverse.off ?? inverse.on).map { ($0, inverse.off == nil) }
      case .moveBack, .revert, .unmake, .uncomment: break
      }
    }
    let containers = Set(context.sources)
    context.staysInPlace =
      containers.count <= 1
      && entry.event.changes.allSatisfy { change in
        guard case .place(_, let container, _) = change, container != .people else { return true }
        return containers.isSubset(of: [container])
      }
    self.init(entry.event, context: context)
  }
}
