import LiftboardCore
import LiftboardHTTP
import LiftboardRoom
import LiftboardSockets

/// Checks that one request has shown what its route takes.
struct Authorizer {
  let head: RequestHead
  let client: IPAddress
  let services: Services
  /// A key from the request's body, which stands in for its bearer key: for a second board, or the
  /// admin key beside a board's.
  var otherKey: String?

  func authorize(_ access: Route.Access, on board: String) throws(RouteError) -> Call.Authorization
  {
    let control = services.accessControl
    let hasCookie = head.isFromPage && head.headers["Cookie"] != nil
    let session = hasCookie ? head.cookie(control.cookieName(Cookie.session.rawValue)) : nil
    var result = Call.Authorization(
      signedIn: control.signedIn(withKey: head.bearerKey, session: session, at: .now))
    result.isAdmin = result.signedIn?.account.isAdmin == true

    switch access {
    case .anyone:
      break
    case .account:
      guard result.signedIn != nil else { throw refusal(.notSignedIn) }
    case .admin, .accountOrAdmin, .boardMaker:
      // People may choose this key themselves, so a guesser must not learn of a right guess.
      let isAdminKey =
        !services.addressLimiter.isBlocked(client, at: .now)
        && control.isAdminKey(otherKey ?? head.bearerKey ?? "")
      result.isAdmin = result.isAdmin || isAdminKey
      guard !result.isAdmin else { break }
      guard result.signedIn != nil else {
        throw refusal(access == .admin ? .wrongAdminKey : .notSignedInOrAdmin)
      }
      guard access != .admin else { throw .notAllowed("Only an admin can do this.") }
      guard access != .boardMaker || services.store.access(\.accountsMakeBoards) else {
        throw .notAllowed("On this server only admins make boards.")
      }
    case .fileToken:
      result.grant = control.grant(forFileToken: head.query("token") ?? "", on: board, at: .now)
      if result.grant == nil { return try authorize(.role(.viewer), on: board) }
    case .role(let least):
      result.grant = control.grant(
        forKey: otherKey ?? head.bearerKey ?? "", session: session, on: board, at: .now)
      guard let role = result.grant?.role else { throw refusal(.wrongKey) }
      guard role.includes(least) else {
        throw RouteError(
          .forbidden, least == .editor ? .readOnly : .notAllowed,
          result.signedIn == nil
            ? "This takes the \(least.rawValue)'s link."
            : "Only the board's \(least.rawValue)s can do this.")
      }
    }
    return result
  }

  private func refusal(_ error: RouteError) -> RouteError {
    // An office's signed-out visits to a board's address must not use up its guesses at signing in.
    if head.isFromPage, otherKey ?? head.bearerKey ?? "" == "", head.query("token") == nil {
      return error
    }
    guard !services.addressLimiter.isBlocked(client, at: .now) else {
      return .tooFast("Too many wrong keys have come from this address. Wait a minute.")
    }
    services.addressLimiter.noteWrongKey(from: client, at: .now)
    return error
  }
}
