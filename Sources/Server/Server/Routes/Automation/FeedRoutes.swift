import LiftboardCore
import LiftboardCrypto
import LiftboardJSON
import LiftboardRecords
import LiftboardStorage
import LiftboardTransport

/// Making and revoking calendar feeds: a board's under its path, and an account's own under `/me`.
enum FeedRoutes {
  /// The feeds that one request is about.
  private struct Scope {
    let board: String?
    let maker: Maker
    /// Owners see and revoke everyone's feeds of their board.
    let seesAll: Bool

    init(_ call: Call) throws(RouteError) {
      let grant = call.authorization.grant
      board = grant?.board
      maker = grant == nil ? .account(try call.account.id) : try call.maker(needing: .viewer)
      seesAll = grant?.role == .owner
    }

    func feeds(in directory: AccessDirectory) -> [Feed] {
      directory.feeds.values.filter { $0.board == board && (seesAll || $0.maker == maker) }
    }
  }

  static func list(_ call: Call) throws -> Response {
    let (scope, directory) = (try Scope(call), call.services.store.access(\.self))
    let feeds = scope.feeds(in: directory).filter { directory.isGood($0, at: call.now) }
    return Response {
      $0.member("feeds", each: feeds.sorted { ($0.created, $0.id) < ($1.created, $1.id) }) {
        feed, writer in
        writer.member("id", feed.id)
        writer.member("madeBy", feed.madeBy)
        writer.member("created", time: feed.created)
      }
    }
  }

  static func create(_ call: Call) async throws -> Response {
    let (scope, token) = (try Scope(call), Secret.key())
    let feed = Feed(
      id: Secret.text(length: 12), hash: Secret.hash(token), board: scope.board,
      maker: scope.maker, madeBy: call.actorName, created: call.now)
    try await call.services.store.changeAccess { directory, changes in
      // The request may have been waiting for the writer while its sender was removed.
      guard directory.isGood(feed, at: call.now) else { throw RouteError.wrongKey }
      guard scope.feeds(in: directory).count(where: { $0.maker == feed.maker }) < Limits.feeds
      else {
        throw RouteError.conflict("You have \(Limits.feeds) of these feeds. Revoke one first.")
      }
      changes.append(.saveFeed(feed))
    }
    return Response(.created) {
      $0.member("id", feed.id)
      $0.member("url", "\(call.services.baseURL)/api/feeds/\(token).ics")
    }
  }

  static func revoke(_ call: Call) async throws -> Response {
    let (scope, id) = (try Scope(call), call.parameters.last)
    try await call.services.store.changeAccess { directory, changes in
      guard let feed = scope.feeds(in: directory).first(where: { $0.id == id }) else {
        throw RouteError.notFound("You have no such feed.")
      }
      changes.append(.removeFeed(feed))
    }
    return Response { $0.member("id", id) }
  }
}
