import Dispatch
import LiftboardCoordinator
import LiftboardCore
import LiftboardMarkdown
import LiftboardProtocol
import LiftboardSystem
import LiftboardTransport
import LiftboardWording

/// What people read beside the tree: comments, activity and rendered descriptions.
enum TextRoutes {
  /// One at a time, so that Markdown never takes more than a core.
  private static let rendering = DispatchQueue(label: "liftboard.markdown")

  static func comments(_ call: Call) async throws -> Response {
    guard let card = try call.item else { throw RouteError.malformed("`item` must name a card.") }
    let (before, limit) = try call.paging
    let comments = try await call.services.store.comments(
      on: card, of: call.board, before: before, limit: limit + 1)
    return Response {
      $0.member("comments", Array(comments.prefix(limit)))
      $0.member("more", comments.count > limit)
    }
  }

  static func activity(_ call: Call) async throws -> Response {
    let (before, limit) = try call.paging
    let entries = try await call.services.store.entries(
      on: call.board, about: call.item, before: before, limit: limit + 1)
    let summaries = entries.prefix(limit).map { EventSummary($0) }
    let page = try await call.shards.withHost(of: call.board) { host in
      let narrator = Narrator(board: host.room.committed.board)
      return summaries.map(narrator.activity)
    }
    return Response {
      $0.member("activity", page)
      $0.member("more", entries.count > limit)
    }
  }

  static func markdown(_ call: Call) async throws -> Response {
    let text = try await call.request.body(upTo: Limits.descriptionBytes)
    let html = await offload(to: rendering) { Markdown.html(text) }
    return Response { $0.member("html", html) }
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

  fileprivate var paging: (before: Int, limit: Int) {
    get throws(RouteError) {
      (try number("before") ?? .max, min(max(try number("limit") ?? 50, 1), Limits.pageEntries))
    }
  }
}
