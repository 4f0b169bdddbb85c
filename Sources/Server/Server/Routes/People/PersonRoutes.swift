import LiftboardCore
import LiftboardCrypto
import LiftboardJSON
import LiftboardProtocol
import LiftboardRecords
import LiftboardTransport

/// Which of a board's people someone is.
enum PersonRoutes {
  private static let notClaimable = RouteError.notFound(
    "The board has no such guest or imported person.")

  /// Makes the account one of the board's people, if it is not yet.
  static func join(_ call: Call) async throws -> Response {
    let person = try await call.router.people.add(call.account, to: call.board)
    return Response { $0.member("person", person) }
  }

  /// With the guest's secret, or from an owner, it is done at once. Otherwise an owner has to agree.
  static func claim(_ call: Call) async throws -> Response {
    let (fields, account) = (try await call.fields(), try call.account)
    let own = try fields.optional("secret").map(call.services.accessControl.person(ofGuest:))
    let person = try own ?? fields.required("person")
    guard try await call.router.people.claimableName(of: person, on: call.board) != nil else {
      throw notClaimable
    }
    guard try own != nil || call.grant.role == .owner else {
      try await call.services.store.setClaim(person, of: account.id, on: call.board)
      return Response(.accepted) { $0.member("person", person) }
    }
    return try await merge(person, into: account, call)
  }

  static func claims(_ call: Call) async throws -> Response {
    let claims = try await call.services.store.claims(on: call.board)
    let accounts = call.services.store.access(\.accounts)
    return Response {
      $0.member("claims", each: claims.filter { accounts[$0.account] != nil }) { claim, writer in
        accounts[claim.account]?.writeProfile(to: &writer)
        writer.member("person", claim.person)
      }
    }
  }

  /// The body names the person, so that an owner agrees to what they saw.
  static func approve(_ call: Call) async throws -> Response {
    let (account, person) = (
      try MemberRoutes.account(in: call),
      try await call.fields().required("person", as: ItemID.self)
    )
    guard try await call.router.people.claimableName(of: person, on: call.board) != nil else {
      throw notClaimable
    }
    return try await merge(person, into: account, call)
  }

  static func decline(_ call: Call) async throws -> Response {
    let account = try MemberRoutes.account(in: call)
    try await call.services.store.setClaim(nil, of: account.id, on: call.board)
    return Response { $0.member("id", account.id) }
  }

  private static func merge(_ person: ItemID, into account: Account, _ call: Call) async throws
    -> Response
  {
    let own = try await call.router.people.merge(person, into: account, on: call.board)
    try await call.services.store.setClaim(nil, of: account.id, on: call.board)
    try await call.services.store.changeAccess {
      $1 = [call.audit(.personClaimed, subject: account.name)]
    }
    return Response { $0.member("person", own) }
  }

  // MARK: Guests

  /// Safari empties a page's storage after a week without a visit, but keeps a server's cookie. So
  /// a guest's page leaves a copy of its key and its name here.
  static func rememberGuest(_ call: Call) async throws -> Response {
    try call.requirePage()
    let fields = try await call.fields()
    let secret = try fields.required("secret", as: String.self)
    guard (16...64).contains(secret.utf8.count) else {
      throw RouteError.malformed("`secret` must be 16 to 64 random characters.")
    }
    let (name, color) = (try fields.name(), try fields.optional("color", as: Int.self))
    var response = Response {
      $0.member("person", call.services.accessControl.person(ofGuest: secret))
    }
    guard try call.grant.principal.link != nil else { return response }
    let memory = JSONWriter.object {
      $0.member("key", call.request.head.bearerKey)
      $0.member("secret", secret)
      $0.member("name", name)
      $0.member("color", color)
    }
    call.set(.guest, to: memory.base64URL, seconds: Cookie.longestSeconds, in: &response)
    return response
  }

  /// It gives back only what the browser has sent, and so needs no key.
  static func recallGuest(_ call: Call) throws -> Response {
    try call.requirePage()
    let memory = call.cookie(.guest).flatMap([UInt8].init(base64URL:)).flatMap {
      try? JSONObject(decoding: $0)
    }
    return Response { $0.member("guest", memory) }
  }

  static func forgetGuest(_ call: Call) throws -> Response {
    try call.requirePage()
    var response = Response { _ in }
    call.set(.guest, to: nil, seconds: 0, in: &response)
    return response
  }
}
