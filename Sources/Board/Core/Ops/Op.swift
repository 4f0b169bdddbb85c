/// A client's request to change a board.
package struct Op: Equatable, Sendable {
  package enum Action: Equatable, Sendable {
    case drop(Drop)
    case edit(Edit)
    case delete([ItemID])
    /// Names an earlier op of the same client.
    case undo(String)
    case comment(on: ItemID, String)
    /// Removes a comment for good.
    case uncomment(ItemID, id: Int)
    case editComment(ItemID, id: Int, String)
    case vote(Vote)
  }

  package var id: String
  package var action: Action
  /// The `seq` that the client was showing, or nil for the present.
  package var base: Int?
  /// The line of events that `base` belongs to.
  package var history: String?

  package init(id: String, _ action: Action, base: Int? = nil, history: String? = nil) {
    self.id = id
    self.action = action
    self.base = base
    self.history = history
  }
}
