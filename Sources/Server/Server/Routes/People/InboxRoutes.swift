import LiftboardCore
import LiftboardJSON
import LiftboardProtocol
import LiftboardRecords
import LiftboardTransport

/// An account's notices, and what it chooses to be told.
enum InboxRoutes {
  static func list(_ call: Call) async throws -> Response {
    let (page, unread) = try await call.services.store.inbox(
      of: call.account.id, before: call.number("before") ?? .max, limit: call.limit)
    return Response {
      $0.member("notices", each: page.entries) { notice, writer in
        writer.member("id", notice.id)
        writer.member("board", notice.board)
        writer.member("item", notice.item)
        writer.member("kind", notice.kind.rawValue)
        writer.member("text", notice.sentence)
        writer.member("read", notice.isRead)
        writer.member("at", time: notice.time)
        writer.member("name", notice.name)
        writer.member("guest", notice.isFromGuest)
        writer.member("title", notice.title)
        writer.member("boardTitle", notice.boardTitle)
        writer.member("detail", notice.detail)
      }
      $0.member("more", page.hasMore)
      $0.member("unread", unread)
    }
  }

  /// Those in `ids`, and all up to `through`.
  static func markRead(_ call: Call) async throws -> Response {
    let (fields, account) = (try await call.fields(), try call.account.id)
    let ids: [Int] = try fields.optional("ids") ?? []
    let through = try fields.optional("through", as: Int.self).map { [Int.min...$0] } ?? []
    try await call.services.store.markRead(ids.map { $0...$0 } + through, for: account)
    await call.shards.announceUnread(of: [account])
    let unread = try await call.services.store.unreadCount(for: account)
    return Response { $0.member("unread", unread) }
  }

  static func isWatching(_ call: Call) async throws -> Response {
    let account = try call.account.id
    let isWatching = try await call.services.store.isWatching(
      card(in: call), on: call.board, account: account)
    return Response { $0.member("watching", isWatching) }
  }

  static func setWatching(_ call: Call) async throws -> Response {
    let account = try call.account.id
    let isWatching: Bool = try await call.fields().required("watching")
    try await call.services.store.setWatching(
      isWatching, card(in: call), on: call.board, account: account)
    return Response { $0.member("watching", isWatching) }
  }

  /// One-click unsubscribing (RFC 8058). Notices still come to the inbox.
  static func unsubscribe(_ call: Call) async throws -> Response {
    let unknown = RouteError.notFound("This link is not one of this server's.")
    guard
      let id = call.services.accessControl.accountLinks.account(unsubscribedBy: call.parameters[0])
    else { throw unknown }
    try await call.services.store.changeAccess { directory, changes in
      guard var account = directory.accounts[id] else { throw unknown }
      for kind in Notice.Kind.allCases where account.delivery(of: kind) == .mail {
        account.deliveries[kind] = .inbox
      }
      changes = [.saveAccount(account)]
    }
    return Response { _ in }
  }

  private static func card(in call: Call) async throws -> ItemID {
    let id = ItemID(rawValue: call.parameters[1])
    let kind = try await call.shards.withHost(of: call.board) { $0.room.committed.board[id]?.kind }
    guard kind == .card else { throw RouteError.notFound("This board has no such card.") }
    return id
  }
}
