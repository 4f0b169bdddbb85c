import LiftboardAccounts
import LiftboardCore
import LiftboardJSON
import LiftboardProtocol
import LiftboardRecords
import LiftboardTransport

/// Accounts, as admins and their owners manage them.
enum AccountRoutes {
  static let unknown = RouteError.notFound("There is no such account.")

  /// Anyone who is signed in sees the names, for choosing members.
  static func list(_ call: Call) -> Response {
    let isAdmin = call.authorization.isAdmin
    let (accounts, makesBoards) = call.services.store.access {
      ($0.accounts, $0.accountsMakeBoards)
    }
    let shown = accounts.values.filter { isAdmin || !$0.isDisabled }.sorted {
      $0.handle < $1.handle
    }
    return Response {
      $0.member("accounts", each: shown) {
        isAdmin ? $0.writeDetails(to: &$1) : $0.writeProfile(to: &$1)
      }
      $0.member("accountsMakeBoards", makesBoards)
    }
  }

  static func changeSettings(_ call: Call) async throws -> Response {
    let isAllowed: Bool = try await call.fields().required("accountsMakeBoards")
    try await call.services.store.changeAccess { $1 = [.setAccountsMakeBoards(isAllowed)] }
    return Response { $0.member("accountsMakeBoards", isAllowed) }
  }

  static func create(_ call: Call) async throws -> Response {
    let fields = try await call.fields()
    let handle: String = try fields.required("handle")
    guard Account.isHandle(handle) else {
      throw RouteError.malformed("`handle` must be 2 to 32 of a-z, 0-9, _ and -.")
    }
    let (name, email) = (try fields.requiredName(), try fields.email())
    let isAdmin = try fields.optional("admin") ?? false
    let isMailed = try fields.optional("mail") ?? false
    let account = try await call.services.store.changeAccess { directory, changes in
      guard directory.account(withHandle: handle) == nil else {
        throw RouteError.conflict("The handle @\(handle) is taken.")
      }
      var account = Account(handle: handle, name: name, among: directory, at: call.now)
      (account.email, account.isMadeAdmin) = (email, isAdmin)
      changes = [.saveAccount(account)]
      return account
    }
    call.services.log.info("made an account", ["account": account.id])
    return try await invitation(for: account, isMailed: isMailed, call)
  }

  /// A new link for choosing a password, which ends the earlier ones.
  static func invite(_ call: Call) async throws -> Response {
    let isMailed = try await call.fields().optional("mail") ?? false
    let account = try await change(call) { account, _, _ in account.linkGeneration += 1 }
    return try await invitation(for: account, isMailed: isMailed, call)
  }

  static func update(_ call: Call) async throws -> Response {
    let (fields, old) = (try await call.fields(), try target(of: call))
    let isAdmin = call.authorization.isAdmin
    guard isAdmin || (fields["admin"] == nil && fields["disabled"] == nil) else {
      throw RouteError.notAllowed("Only an admin can change that.")
    }
    if fields["password"] != nil || (fields["email"] != nil && !isAdmin) {
      try await requireOwner(of: old, fields, call)
    }
    let hash = fields["password"] == nil ? nil : try await call.hash(fields.newPassword())
    let account = try await change(call) { account, directory, changes in
      try account.apply(fields)
      if account.id == call.authorization.signedIn?.account.id,
        account.isDisabled || account.isAdmin != old.isAdmin
      {
        throw RouteError.conflict("Another admin has to do that to your account.")
      }
      if let hash { account.password = hash }
      guard hash != nil || account.isDisabled || account.email != old.email else { return }
      account.linkGeneration += 1
      guard hash != nil || account.isDisabled else { return }
      changes += directory.credentials(of: account.id, .session)
        .filter { $0.id != call.authorization.signedIn?.credential.id }.map {
          .removeCredential($0.id)
        }
    }
    if account.name != old.name { call.router.people.rename(account) }
    if account.isDisabled != old.isDisabled {
      call.services.log.info(
        account.isDisabled ? "disabled an account" : "enabled an account", ["account": account.id])
    }
    return Response(members: account.writeDetails)
  }

  static func delete(_ call: Call) async throws -> Response {
    let id = try target(of: call).id
    guard id != call.authorization.signedIn?.account.id else {
      throw RouteError.conflict("Another admin has to delete your account.")
    }
    try await call.changeAccess { directory, changes in
      guard let account = directory.accounts[id] else { throw unknown }
      changes = directory.credentials(of: id).map { .removeCredential($0.id) }
      changes += directory.links.values.filter { $0.creator == id }.map { .removeLink($0.id) }
      for (board, var access) in directory.boards where access.members[id] != nil {
        changes += [
          .setMember(board: board, account: id, nil),
          call.audit(.memberRemoved, on: board, subject: account.name),
        ]
        access.members[id] = nil
        guard !access.hasOwner else { continue }
        // Nobody could open the board. With new keys an admin can, and nobody else.
        (access.keys, access.hasLinks) = (BoardAccess.newKeys(), true)
        changes += [.saveBoard(board, access), call.audit(.linksOn, on: board)]
      }
      changes.append(.removeAccount(id))
    }
    call.services.log.info("deleted an account", ["account": id])
    return Response { $0.member("id", id) }
  }

  /// The path's account, if the request is from it or from an admin.
  static func target(of call: Call) throws(RouteError) -> Account {
    let id = call.parameters[0]
    guard call.authorization.isAdmin || call.authorization.signedIn?.account.id == id else {
      throw .notAllowed("Only that account or an admin can do this.")
    }
    guard let account = call.services.store.access({ $0.accounts[id] }) else { throw unknown }
    return account
  }

  /// A token or an unattended browser must not be enough to take an account over.
  private static func requireOwner(of account: Account, _ fields: JSONObject, _ call: Call)
    async throws
  {
    let session = call.authorization.signedIn?.credential
    guard session?.account == account.id, session?.kind == .session else {
      throw RouteError.notAllowed("Only the account itself can change that, in a browser.")
    }
    guard account.password != nil else {
      guard fields["password"] != nil else { return }
      throw RouteError.conflict("This account signs in at its provider, and has no password.")
    }
    do {
      _ = try await SessionRoutes.check(
        fields.required("currentPassword"), of: account.handle, call)
    } catch let error as RouteError where error.status == .unauthorized {
      throw RouteError.notAllowed("The current password is wrong.")
    }
  }

  private static func change(
    _ call: Call,
    _ edit:
      @escaping @Sendable (inout Account, AccessDirectory, inout [AccessChange]) throws -> Void
  ) async throws -> Account {
    try await call.changeAccess { directory, changes in
      guard var account = directory.accounts[call.parameters[0]] else { throw unknown }
      try edit(&account, directory, &changes)
      changes.append(.saveAccount(account))
      return account
    }
  }

  private static func invitation(for account: Account, isMailed: Bool, _ call: Call) async throws
    -> Response
  {
    let isMailed = isMailed && account.email != nil && call.services.settings.mail != nil
    if isMailed {
      try await call.services.store.queueMail(.invitation, for: account.id, at: call.now)
    }
    let token = call.services.accessControl.accountLinks.invitation(
      for: account, until: call.now + AccountLinks.invitationSeconds)
    return Response(.created) {
      $0.member("id", account.id)
      $0.member("invitation", AccountLinks.url(ofInvitation: token, under: call.ownBaseURL))
      $0.member("mailed", isMailed)
    }
  }
}

extension Account {
  /// Takes the members that are there, apart from the password.
  fileprivate mutating func apply(_ fields: JSONObject) throws {
    name = try fields.name() ?? name
    isMadeAdmin = try fields.optional("admin") ?? isMadeAdmin
    isDisabled = try fields.optional("disabled") ?? isDisabled
    if fields["email"] != nil { email = try fields.email() }
    color = try fields.optional("color") ?? color
    guard (0..<Peer.colorCount).contains(color) else {
      throw RouteError.malformed("`color` must be 0 to \(Peer.colorCount - 1).")
    }
    for (name, value) in try fields.optional("notices", as: JSONObject.self) ?? [:] {
      guard let kind = Notice.Kind(rawValue: name),
        let delivery = value.string.flatMap(Notice.Delivery.init)
      else {
        throw RouteError.malformed(
          "`notices` gives mention, assigned, comment or due the value off, inbox or mail.")
      }
      deliveries[kind] = delivery
    }
  }
}

extension Call {
  func hash(_ password: String) async throws -> String {
    try await router.passwords.run { await Password.hash(password) }
  }

  /// For a link that goes back only to the one who asked, so their own `Host` can be believed.
  var ownBaseURL: String {
    guard services.settings.baseURL == nil, let host = request.head.headers["Host"] else {
      return services.baseURL
    }
    return "\(services.settings.certificate == nil ? "http" : "https")://\(host)"
  }
}
