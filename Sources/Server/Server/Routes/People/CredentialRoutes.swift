import LiftboardAccounts
import LiftboardCore
import LiftboardCrypto
import LiftboardJSON
import LiftboardRecords
import LiftboardTransport

/// An account's sessions and tokens, and how a terminal gets a token.
enum CredentialRoutes {
  private static let unknownCode = RouteError.notFound(
    "No terminal is waiting with that code. It may have expired.")

  static func list(_ call: Call) throws -> Response {
    let id = try AccountRoutes.target(of: call).id
    let credentials = call.services.store.access { $0.credentials(of: id) }
      .filter { !$0.hasExpired(at: call.now) }.sorted { ($0.created, $0.id) > ($1.created, $1.id) }
    return Response {
      $0.member("credentials", each: credentials) { credential, writer in
        writer.member("id", credential.id)
        writer.member("kind", credential.kind.rawValue)
        writer.member("name", credential.name)
        writer.member("created", time: credential.created)
        writer.member("lastUsed", time: credential.lastUsed)
        writer.member("current", credential.id == call.authorization.signedIn?.credential.id)
      }
    }
  }

  static func createToken(_ call: Call) async throws -> Response {
    let account = try AccountRoutes.target(of: call).id
    return try await token(named: call.fields().requiredName(), for: account, call)
  }

  static func revoke(_ call: Call) async throws -> Response {
    let (account, id) = (try AccountRoutes.target(of: call).id, call.parameters[1])
    try await call.changeAccess { directory, changes in
      guard directory.credentials[id]?.account == account else {
        throw RouteError.notFound("This account has no such session or token.")
      }
      changes = [.removeCredential(id)]
    }
    return Response { $0.member("id", id) }
  }

  // MARK: Signing a terminal in

  static func beginLogin(_ call: Call) async throws -> Response {
    let name = try await call.fields().requiredName()
    guard call.services.signOn != nil || call.services.store.access({ !$0.accounts.isEmpty }) else {
      throw RouteError.conflict("This server has no accounts. Use a board's link.")
    }
    guard let login = call.router.logins.begin(named: name, from: "\(call.client)", at: call.now)
    else {
      throw RouteError.tooFast("Too many terminals are waiting to be signed in. Try again later.")
    }
    return Response(.created) {
      $0.member("code", login.code)
      $0.member("secret", login.secret)
      // The code is not in it: a link that approved by one click would suit a swindler.
      $0.member("url", "\(call.ownBaseURL)/#login")
      $0.member("expires", time: login.expiry)
    }
  }

  static func describeLogin(_ call: Call) throws -> Response {
    let login = try waitingLogin(call)
    return Response {
      $0.member("name", login.name)
      $0.member("address", login.address)
    }
  }

  static func approveLogin(_ call: Call) throws -> Response {
    let login = try waitingLogin(call)
    guard call.router.logins.approve(login.code, for: try call.account.id) else {
      throw unknownCode
    }
    return Response { $0.member("name", login.name) }
  }

  /// 202 until the code has been approved.
  static func collectLogin(_ call: Call) async throws -> Response {
    let secret: String = try await call.fields().required("secret")
    let logins = call.router.logins
    guard let login = logins.login(withCode: call.parameters[0], at: call.now),
      Secret.equal(secret, login.secret)
    else { throw unknownCode }
    guard let account = login.account else { return Response(.accepted) { _ in } }
    guard logins.finish(login.code) else { throw unknownCode }
    return try await token(named: login.name, for: account, call)
  }

  private static func waitingLogin(_ call: Call) throws -> DeviceLogins.Login {
    try call.countGuess()
    guard let login = call.router.logins.login(withCode: call.parameters[0], at: call.now) else {
      throw unknownCode
    }
    return login
  }

  private static func token(named name: String, for account: String, _ call: Call) async throws
    -> Response
  {
    let (token, secret) = Credential.make(.token, named: name, for: account, at: call.now)
    try await call.services.store.changeAccess { directory, changes in
      guard directory.accounts[account] != nil else { throw AccountRoutes.unknown }
      guard directory.credentials(of: account, .token).count < Limits.accountCredentials else {
        throw RouteError.conflict(
          "An account can have \(Limits.accountCredentials) tokens. End one that is not in use.")
      }
      changes = [.saveCredential(token)]
    }
    return Response(.created) {
      $0.member("id", token.id)
      $0.member("token", secret)
      $0.member("account", account)
    }
  }
}
