import LiftboardCore
import LiftboardWording

/// Rule 9. Comments never conflict.
extension Coordinator {
  func decideCommenting(on card: ItemID, _ text: String) -> Decision {
    guard let item = board[card] else { return .refusing(.gone.of(card)) }
    guard item.kind == .card else {
      return .refusing(.misfit(.commentOnNonCard).of(card))
    }
    guard item.commentCount < Limits.cardComments else {
      return .refusing(.tooManyComments.of(card))
    }
    let id = board.seq + 1
    return Decision(
      changes: [.put(card, fields: ["comments": .int(item.commentCount + 1)])],
      comment: CommentChange(card: card, id: id, text: text),
      reversal: [.uncomment(card, id: id)], tookAny: true)
  }

  /// The old text is not at hand, so this has no undo.
  func decideEditingComment(_ id: Int, on card: ItemID, _ text: String) -> Decision {
    guard let ids = conflicts.comments[card], ids.contains(id) else {
      return .refusing(.commentGone.of(card))
    }
    guard conflicts.commenters[id] == Commenter(author) else {
      return .refusing(.notOwnComment.of(card))
    }
    // The `put` changes nothing. It names the card for clients that read only the changes.
    return Decision(
      changes: [.put(card, fields: ["comments": .int(ids.count)])],
      editedComment: CommentChange(card: card, id: id, text: text), tookAny: true)
  }

  func decideUncommenting(_ card: ItemID, id: Int) -> Decision {
    guard let ids = conflicts.comments[card], ids.contains(id) else {
      return .refusing(.commentGone.of(card))
    }
    return Decision(
      changes: [.put(card, fields: ["comments": ids.count > 1 ? .int(ids.count - 1) : .null])],
      comment: CommentChange(card: card, id: id, text: nil), tookAny: true)
  }
}
