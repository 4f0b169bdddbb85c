import LiftboardCoordinator
import LiftboardCore
import LiftboardSystem
import LiftboardTransport

/// Finds a board's cards by what its snapshot does not have.
enum FindingRoutes {
  /// The cards on the board that were made, moved, edited or commented on after a `seq`.
  static func changes(_ call: Call) async throws -> Response {
    guard let after = try call.number("after"), after >= 0 else {
      throw RouteError.malformed("`after` must be a `seq`, 0 or more.")
    }
    let (cards, seq) = try await call.router.searches.run {
      let state = try await call.shards.withHost(of: call.board) { $0.room.committed }
      return await offload { (state.cards(changedAfter: after), state.seq) }
    }
    return try call.budgetedResponse {
      $0.member("items", cards)
      $0.member("seq", seq)
    }
  }

  static func search(_ call: Call) async throws -> Response {
    let page = try await call.router.searches.run {
      try await call.services.store.cards(commentedWith: call.text("q") ?? "", on: call.board)
    }
    // A deleted card's comments are erased a moment after it.
    let board = try await call.shards.withHost(of: call.board) { $0.room.committed.board }
    return try call.budgetedResponse {
      $0.member("items", page.entries.filter(board.contains))
      $0.member("more", page.hasMore)
    }
  }
}

extension BoardState {
  fileprivate func cards(changedAfter seq: Int) -> [ItemID] {
    board.subtree(.board).filter { id in
      guard let writes = conflicts.writes[id], board[id]?.kind == .card else { return false }
      return ([writes.placed] + writes.edited.values).contains { $0.stamps.last?.seq ?? 0 > seq }
    }
  }
}
