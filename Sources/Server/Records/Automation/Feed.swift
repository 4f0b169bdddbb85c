/// A secret address that gives due dates as a calendar. Only the hash of its token is kept.
package struct Feed: Equatable, Sendable {
  package let id: String
  package let hash: String
  /// Nil for the cards that are assigned to its maker, on all boards.
  package let board: String?
  package let maker: Maker
  package let madeBy: String
  package let created: Int

  package init(id: String, hash: String, board: String?, maker: Maker, madeBy: String, created: Int)
  {
    self.id = id
    self.hash = hash
    self.board = board
    self.maker = maker
    self.madeBy = madeBy
    self.created = created
  }

  package var account: String? { if case .account(let id) = maker { id } else { nil } }
}
