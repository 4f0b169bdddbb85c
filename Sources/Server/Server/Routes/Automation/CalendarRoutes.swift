import LiftboardCalendar
import LiftboardCore
import LiftboardCrypto
import LiftboardRecords
import LiftboardStorage
import LiftboardSystem
import LiftboardTransport

/// What a feed's address gives: the due dates of cards that are neither done nor archived.
enum CalendarRoutes {
  static func hash(of token: String) -> String { Secret.hash(String(token.prefix { $0 != "." })) }

  static func read(_ call: Call) async throws -> Response {
    let hash = hash(of: call.parameters[0])
    let feed = call.services.store.access { directory in
      directory.feeds[hash].flatMap { directory.isGood($0, at: call.now) ? $0 : nil }
    }
    guard let feed else { throw RouteError.notFound("This feed does not exist, or has ended.") }
    let bytes = try await call.router.calendars.run {
      let calendar =
        if let board = feed.board {
          try await calendar(ofBoard: board, call)
        } else {
          try await calendar(ofAccount: feed.account ?? "", call)
        }
      return await offload { calendar.encoded(at: call.now) }
    }
    var response = Response(
      .ok, headers: ["Content-Type": "text/calendar; charset=utf-8"], bytes: bytes)
    response.resources = [try await call.reserveMemory(bytes.count)]
    return response
  }

  /// Past the limit, it keeps the dates nearest to now.
  private static func calendar(ofBoard id: String, _ call: Call) async throws -> CalendarFile {
    let board = try await call.shards.withHost(of: id) { $0.room.committed.board }
    return await offload {
      let dated = board.subtree(.board).compactMap { card -> (ItemID, Item, DueDate)? in
        guard let item = board[card], !item.isDone else { return nil }
        return item.fields["due"]?.string.flatMap(DueDate.init).map { (card, item, $0) }
      }
      let nearest = dated.map { (distance: abs($0.2.unixSeconds - call.now), card: $0) }
        .sorted { $0.distance < $1.distance }.prefix(Limits.feedEvents).map(\.card)
      let entries = nearest.map { card, item, due in
        let list = board.ancestors(of: card).dropLast().last.flatMap { board[$0]?.title } ?? ""
        return entry(card, on: id, item.title, in: [board.title, list], due: due, call)
      }
      return CalendarFile(name: board.title, entries: entries)
    }
  }

  private static func calendar(ofAccount id: String, _ call: Call) async throws -> CalendarFile {
    let cards = try await call.services.store.cards(assignedTo: id, limit: Limits.feedEvents)
    let entries = cards.entries.compactMap { card in
      card.due.flatMap(DueDate.init).map {
        entry(
          card.item, on: card.board, card.title, in: [card.boardTitle, card.list], due: $0, call)
      }
    }
    return CalendarFile(name: "My cards", entries: entries)
  }

  private static func entry(
    _ card: ItemID, on board: String, _ title: String, in place: [String], due: DueDate,
    _ call: Call
  ) -> CalendarFile.Entry {
    CalendarFile.Entry(
      id: "\(card.rawValue)@\(board).liftboard", title: title,
      place: place.map(\.shortened).joined(separator: " › "),
      url: "\(call.services.baseURL)/b/\(board)?card=\(card.rawValue)", due: due)
  }
}
