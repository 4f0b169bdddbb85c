import LiftboardCore
import LiftboardJSON

extension EventSummary {
  /// The event in the short form that `liftboard watch` prints, without the person's name. Scripts
  /// read these lines, so they never change, and are not in the catalogue.
  ///
  /// - Parameters:
  ///   - event: the event that this summarizes.
  ///   - name: names an item, as it is after the event, or as it was if the event removed it.
  package func brief(of event: Event, naming name: (ItemID) -> String) -> String {
    let what = count == 1 ? items.first.map(name) ?? "" : "\(count) items"
    let place = to.map { " to \(name($0))" } ?? ""
    switch sentence {
    case .commented:
      let lines = (event.comment?.text ?? "").split(omittingEmptySubsequences: false) {
        $0 == "\n" || $0 == "\r" || $0 == "\r\n"
      }
      return "commented on \(what): \(lines.joined(separator: " "))"
    case .removedComment: return "removed a comment from \(what)"
    case .editedComment: return "edited a comment on \(what)"
    case .voted: return "voted for \(what)"
    case .tookVoteBack: return "took a vote from \(what)"
    case .uploaded: return "uploaded \(what)"
    case .archived, .movedAway: return "archived \(what)"
    case .added, .addedList, .addedLabel, .addedPerson, .addedView, .copied, .startedUpload,
      .startedUploads:
      return "added \(what)\(place)"
    case .restored, .restoredTo, .restoredToBoard: return "restored \(what)\(place)"
    case .reordered, .reorderedIn, .reorderedInBoard, .moved, .movedTo, .movedFromTo, .movedAndDone,
      .movedAndAssigned, .movedAndLabelled, .movedAndDue:
      return "moved \(what)\(place)"
    default: break
    }
    return switch event.changes.first {
    case .put(_, let fields): "changed \(what): \(fields.map(\.name).joined(separator: ", "))"
    case .remove(let ids) where event.changes.count == 1:
      "deleted \(count == 1 ? name(ids[0]) : what)"
    default: ActivitySentence.changedBoard.rawValue
    }
  }
}
