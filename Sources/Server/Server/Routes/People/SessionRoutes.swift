import LiftboardAccounts
import LiftboardCore
import LiftboardHTTP
import LiftboardJSON
import LiftboardRecords
import LiftboardRoom
import LiftboardTransport

/// Signing a browser in and out.
enum SessionRoutes {
  static let deadInvitation = RouteError.notFound(
    "This link has been used, or has expired. Ask for a new one.")
  private static let wrongPassword = RouteError(
    .unauthorized, .wrongKey, "The handle or the password is wrong.")

  /// Who is signed in, and how one can.
  static func current(_ call: Call) -> Response {
    let account = call.authorization.signedIn?.account
    let (hasAccounts, makesBoards) = call.services.store.access {
      (!$0.accounts.isEmpty, $0.accountsMakeBoards)
    }
    let problem = call.cookie(.signOnProblem).flatMap { String(percentDecoding: $0.utf8) }
    var response = Response { writer in
      if let account {
        writer.name("account")
        writer.object(account.writeDetails)
      } else {
        writer.member("account", JSON.null)
      }
      writer.member("hasAccounts", hasAccounts)
      writer.member("mayMakeBoards", account.map { $0.isAdmin || makesBoards } ?? false)
      writer.member("hasSignOn", call.services.signOn != nil)
      writer.member("hasMail", call.services.settings.mail != nil)
      writer.member("problem", ifPresent: problem)
    }
    if problem != nil { call.set(.signOnProblem, to: nil, seconds: 0, in: &response) }
    return response
  }

  /// With a handle or an address and its password, or with an invitation and a new password.
  static func signIn(_ call: Call) async throws -> Response {
    try call.requirePage()
    let fields = try await call.fields()
    let account =
      if let token: String = try fields.optional("invitation") {
        try await accept(token, password: fields.newPassword(), name: fields.name(), call)
      } else {
        try await check(fields.required("password"), of: fields.required("handle"), call)
      }
    var response = Response { writer in
      writer.name("account")
      writer.object(account.writeDetails)
    }
    try await begin(for: account, call, in: &response)
    return response
  }

  static func signOut(_ call: Call) async throws -> Response {
    try call.requirePage()
    let session = call.authorization.signedIn?.credential
    var providerURL: String?
    if let session, session.kind == .session {
      try await call.changeAccess { $1 = [.removeCredential(session.id)] }
      if let idToken = session.idToken {
        providerURL = await call.services.signOn?.signOutURL(
          idToken: idToken, returningTo: "\(call.services.baseURL)/", at: call.now)
      }
    }
    var response = Response { $0.member("next", providerURL) }
    call.set(.session, to: nil, seconds: 0, in: &response)
    return response
  }

  /// Whom an invitation or a reset link is for.
  static func invitation(_ call: Call) async throws -> Response {
    let token: String = try await call.fields().required("invitation")
    let links = call.services.accessControl.accountLinks
    let found = call.services.store.access { links.account(invitedBy: token, in: $0, at: call.now) }
    guard let account = found else { throw deadInvitation }
    return Response {
      account.writeProfile(to: &$0)
      $0.member("isNew", account.isPending)
    }
  }

  /// The answer is the same whether or not there is such an account.
  static func requestReset(_ call: Call) async throws -> Response {
    let text: String = try await call.fields().required("handle")
    guard call.services.settings.mail != nil else {
      throw RouteError.conflict("This server sends no mail. Ask its admin for a new link.")
    }
    try call.countGuess()
    // An account that only signs on must not get a way round the provider.
    if let account = account(named: text, call), account.identity == nil || account.password != nil,
      call.services.resetLimiter.attempt(account.id, at: .now)
    {
      Task { try? await call.services.store.queueMail(.reset, for: account.id, at: call.now) }
    }
    return Response(.accepted) { _ in }
  }

  /// Makes a session and sets its cookie. An account with too many loses the one least used.
  static func begin(
    for account: Account, idToken: String? = nil, _ call: Call, in response: inout Response
  ) async throws {
    let browser = String((call.request.head.headers["User-Agent"] ?? "").prefix(200))
    var (session, secret) = Credential.make(.session, named: browser, for: account.id, at: call.now)
    session.idToken = idToken
    try await call.changeAccess { [session] directory, changes in
      // The password may have been changed while this one was being checked.
      guard directory.accounts[account.id]?.linkGeneration == account.linkGeneration else {
        throw wrongPassword
      }
      let others = directory.credentials(of: account.id, .session)
        .sorted { $0.lastUsed ?? $0.created > $1.lastUsed ?? $1.created }
      changes = others.dropFirst(Limits.accountCredentials - 1).map { .removeCredential($0.id) }
      changes.append(.saveCredential(session))
    }
    call.set(.session, to: secret, seconds: Cookie.longestSeconds, in: &response)
    call.services.log.info("signed in", ["account": account.id, "address": call.client])
  }

  /// Guesses are limited for each account and for each address.
  static func check(_ password: String, of handle: String, _ call: Call) async throws -> Account {
    let account = account(named: handle, call)
    let (limiter, key) = (
      call.services.passwordLimiter, account?.id ?? String(handle.lowercased().prefix(300))
    )
    guard !call.services.addressLimiter.isBlocked(call.client, at: .now),
      limiter.attempt(key, at: .now)
    else { throw RouteError.tooFast("Too many wrong passwords have been tried. Wait a minute.") }
    let isRight = try await call.router.passwords.run {
      await Password.verify(password, against: account?.password)
    }
    guard isRight, let account else {
      call.services.addressLimiter.noteWrongKey(from: call.client, at: .now)
      call.services.log.info("refused a password", ["address": call.client])
      throw wrongPassword
    }
    limiter.forget(key)
    guard !account.isDisabled else {
      throw RouteError.notAllowed("Your account has been disabled.")
    }
    return account
  }

  private static func accept(_ token: String, password: String, name: String?, _ call: Call)
    async throws -> Account
  {
    let links = call.services.accessControl.accountLinks
    guard
      call.services.store.access({ links.account(invitedBy: token, in: $0, at: call.now) }) != nil
    else { throw deadInvitation }
    let hash = try await call.hash(password)
    let account = try await call.changeAccess { directory, changes in
      guard var account = links.account(invitedBy: token, in: directory, at: call.now) else {
        throw deadInvitation
      }
      (account.password, account.name) = (hash, name ?? account.name)
      account.linkGeneration += 1
      changes = directory.credentials(of: account.id, .session).map { .removeCredential($0.id) }
      changes.append(.saveAccount(account))
      return account
    }
    call.services.passwordLimiter.forget(account.id)
    if name != nil { call.router.people.rename(account) }
    return account
  }

  /// By its handle, or by an address that only it has.
  private static func account(named text: String, _ call: Call) -> Account? {
    let name = text.lowercased().filter { !$0.isWhitespace }
    let directory = call.services.store.access(\.self)
    if let account = directory.account(withHandle: String(name.drop { $0 == "@" })) {
      return account
    }
    let matches = directory.accounts.values.filter { $0.email?.lowercased() == name }
    return matches.count == 1 ? matches[0] : nil
  }
}

extension AccessDirectory {
  func credentials(of account: String, _ kind: Credential.Kind? = nil) -> [Credential] {
    credentials.values.filter { $0.account == account && $0.kind == kind ?? $0.kind }
  }
}

extension Call {
  /// Counts the request as a wrong key, for what anyone may ask and nobody needs to ask often.
  func countGuess() throws(RouteError) {
    guard !services.addressLimiter.isBlocked(client, at: .now) else {
      throw .tooFast("Too many tries have come from this address. Wait a minute.")
    }
    services.addressLimiter.noteWrongKey(from: client, at: .now)
  }
}
