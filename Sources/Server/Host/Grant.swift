import LiftboardCore

/// Who a request or a socket is from, as far as its credential shows.
package enum Principal: Hashable, Sendable {
  /// Whoever holds one of the board's three keys.
  case boardKey(Role)
}

/// What a principal may do on one board.
package struct Grant: Hashable, Sendable {
  package let principal: Principal
  package let board: String
  package let role: Role

  package init(to principal: Principal, on board: String, as role: Role) {
    self.principal = principal
    self.board = board
    self.role = role
  }
}
