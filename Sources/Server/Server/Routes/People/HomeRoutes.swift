import LiftboardCore
import LiftboardJSON
import LiftboardProtocol
import LiftboardStorage
import LiftboardTransport

/// What an account sees across its boards. None of it loads a board.
enum HomeRoutes {
  static func boards(_ call: Call) async throws -> Response {
    let boards = try await call.services.store.boards(of: call.account.id)
      .map { (key: $0.title.shortened.lowercased(), board: $0) }
      .sorted { ($0.key, $0.board.id) < ($1.key, $1.board.id) }.map(\.board)
    return try call.budgetedResponse {
      $0.member("boards", each: boards) { board, writer in
        writer.member("id", board.id)
        writer.member("title", board.title)
        writer.member("role", board.role)
        writer.member("starred", board.isStarred)
        writer.member("changes", board.changes)
      }
    }
  }

  static func mark(_ call: Call) async throws -> Response {
    let (fields, account) = (try await call.fields(), try call.account)
    try await call.services.store.mark(
      call.board, for: account.id, starred: fields.optional("starred"),
      seen: fields.optional("seen").map { max($0, 0) })
    return Response { $0.member("id", call.board) }
  }

  static func cards(_ call: Call) async throws -> Response {
    response(
      try await call.services.store.cards(assignedTo: call.account.id, limit: Limits.pageEntries))
  }

  static func search(_ call: Call) async throws -> Response {
    let text = call.text("q") ?? ""
    return response(
      try await call.services.store.search(text, for: call.account.id, limit: call.limit))
  }

  private static func response(_ page: ResultPage<CardSummary>) -> Response {
    Response {
      $0.member("cards", each: page.entries) { $0.write(to: &$1) }
      $0.member("more", page.hasMore)
    }
  }
}
