import LiftboardArguments
import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardJSON
import LiftboardProtocol
import LiftboardQuery

// A model reads all that it is given, so answers are short, and say when there is more.
extension Agent {
  private static let pageLength = 100

  var overview: JSONObject {
    let board = board
    let lists = board.children(of: .board)
    let share = max(2 * Self.pageLength / max(lists.count, 1), 1)
    func names(_ roster: Roster) -> JSON {
      .array(board.children(of: roster.root).map { .string(board[$0]?.shownTitle ?? "") })
    }
    let described: [JSON] = lists.map { id in
      [
        "id": .string(id.rawValue), "title": .string(board[id]?.title ?? ""),
        "limit": board[id]?.fields["limit"] ?? .null, "cardCount": .int(board.childCount(of: id)),
        "cards": board.summaries(of: board.children(of: id).prefix(share)),
      ]
    }
    return [
      "title": .string(board.title), "role": .string(client.state.role.rawValue),
      "today": .string(LocalTime.now.day.description), "lists": .array(described),
      "labels": names(.labels), "people": names(.people),
    ]
  }

  func search(_ arguments: JSONObject) throws -> JSONObject {
    let (board, text) = (board, arguments["query"]?.string ?? "")
    let query: Query
    do { query = try Query(text, on: board, me: person(board), now: .now) } catch {
      throw Failure(.wrongUsage, error.message)
    }
    let found = board.cards(under: arguments["archived"] == true ? .archive : .board).filter(
      query.matches)
    let page = found.dropFirst(arguments["offset"]?.int ?? 0).prefix(Self.pageLength)
    return ["total": .int(found.count), "cards": board.summaries(of: page)]
  }

  func read(_ arguments: JSONObject) async throws -> JSONObject {
    let id = try card(in: arguments)
    let state = client.state
    lastRead[id] = state.position
    var record = state.board.record(of: id)
    record["subcards"] = state.board.summaries(
      of: state.board.children(of: id).prefix(Self.pageLength))
    record["newestComments"] = .array(
      try await client.api.comments(on: id, limit: 20).entries.map {
        ["name": .string($0.author), "at": .string($0.at), "text": .string($0.text)]
      })
    return record
  }

  /// The card that the argument `card` names. Others see the assistant point at it.
  func card(in arguments: JSONObject) throws -> ItemID {
    let board = board
    let id = try board.find(arguments["card"]?.string ?? "", in: .card, .archived)
    guard board[id]?.kind == .card else {
      throw Failure(.wrongUsage, "\(board.name(of: id)) is not a card.")
    }
    client.point(at: Pointer(over: id, x: 500, y: 500))
    return id
  }
}

extension Board {
  /// Each card's record, without its long text and without what is empty.
  fileprivate func summaries(of cards: some Sequence<ItemID>) -> JSON {
    let kept = ["id", "number", "title", "list", "parent", "done", "due", "labels", "assignees"]
    let empty: [JSON] = [.null, false, []]
    return .array(
      cards.map { id in
        .object(
          JSONObject(
            members: record(of: id).filter { kept.contains($0.name) && !empty.contains($0.value) }))
      })
  }
}
