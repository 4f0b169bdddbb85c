import LiftboardCore
import LiftboardJSON
import LiftboardProtocol
import LiftboardStorage
import LiftboardTransport
import LiftboardWording

/// What people read beside the tree, a page at a time: comments, activity and events.
enum HistoryRoutes {
  static func comments(_ call: Call) async throws -> Response {
    guard let card = try call.item else { throw RouteError.malformed("`item` must name a card.") }
    let page = try await call.services.store.comments(
      on: card, of: call.board, before: call.number("before") ?? .max, limit: call.limit)
    return try call.budgetedResponse {
      $0.member("comments", page.entries)
      $0.member("more", page.hasMore)
    }
  }

  static func activity(_ call: Call) async throws -> Response {
    var query = ActivityQuery(item: try call.item)
    (query.name, query.account) = (call.text("name"), call.text("account"))
    (query.from, query.to) = (try call.instant("from"), try call.instant("to"))
    let page = try await call.services.store.summaries(
      on: call.board, matching: query, before: call.number("before") ?? .max, limit: call.limit)
    let activity = try await narrate(page.entries, for: call)
    return try call.budgetedResponse {
      $0.member("activity", activity)
      $0.member("more", page.hasMore)
    }
  }

  static func events(_ call: Call) async throws -> Response {
    let after = try call.number("after") ?? 0
    guard after >= 0 else { throw RouteError.malformed("`after` must be 0 or more.") }
    let history = try await history(continuing: after, for: call)
    let page = try await call.services.store.events(on: call.board, after: after, limit: call.limit)
    guard try await call.past().erasedSeq <= after else { throw RouteError.erasedPast }
    let activity = try await narrate(page.entries.map(\.summary), for: call)
    return try call.budgetedResponse { writer in
      writer.name("events")
      writer.array { writer in
        for (event, told) in zip(page.entries, activity) {
          let text = JSONWriter.object { $0.member("text", told.text) }
          writer.raw(event.encoded.dropLast() + [UInt8(ascii: ",")] + text.dropFirst())
        }
      }
      writer.member("more", page.hasMore)
      writer.member("history", history)
    }
  }

  /// Returns the board's history, if the client may have the events after `seq`.
  private static func history(continuing seq: Int, for call: Call) async throws -> String {
    let known = call.request.head.query("history").flatMap { $0.isEmpty ? nil : $0 }
    let (history, isOnHistory, canResume) = try await call.shards.withHost(of: call.board) { host in
      let (lineage, last) = (host.room.lineage, host.room.committed.seq)
      let isOnHistory = known.map { lineage.contains(seq, of: $0) && seq <= last } ?? true
      return (lineage.history, isOnHistory, seq >= last || host.room.canResume(after: seq))
    }
    guard isOnHistory else {
      throw RouteError(.gone, .notFound, "That is not this board's history. Get the snapshot.")
    }
    // Further back lies text that has been edited out.
    if try call.grant.role.canEdit || canResume { return history }
    guard try await call.past().isOpenToViewers else {
      throw RouteError.notAllowed("Reading that far back takes the editor's link.")
    }
    return history
  }

  private static func narrate(_ summaries: [EventSummary], for call: Call) async throws
    -> [Activity]
  {
    try await call.shards.withHost(of: call.board) {
      summaries.map(Narrator(board: $0.room.committed.board).activity)
    }
  }
}

extension Call {
  fileprivate var item: ItemID? {
    get throws(RouteError) {
      guard let text = request.head.query("item"), !text.isEmpty else { return nil }
      guard case let item = ItemID(rawValue: text), item.isWellFormed else {
        throw .malformed("`item` must be an item's id.")
      }
      return item
    }
  }
}
