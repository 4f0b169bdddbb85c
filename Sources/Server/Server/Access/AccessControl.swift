import LiftboardAccounts
import LiftboardCore
import LiftboardCrypto
import LiftboardHost
import LiftboardRecords
import LiftboardRoom
import LiftboardStorage

/// Turns credentials into grants, and derives the peer ids and file tokens that follow from those.
/// Apart from the admin key it reads no disk, so a loop may use it.
struct AccessControl: Sendable {
  let store: Store
  /// Nil for the one in the data folder.
  let givenAdminKey: String?

  /// The file is read each time, so replacing the key takes effect at once.
  var adminKey: String? { givenAdminKey ?? store.folder.storedAdminKey }

  var accountLinks: AccountLinks {
    AccountLinks(secret: store.secret, adminKey: adminKey ?? Secret.key())
  }

  func isAdminKey(_ key: String) -> Bool { adminKey.map { Secret.equal(key, $0) } ?? false }

  /// Who holds this token, or else this session's cookie.
  func signedIn(withKey key: String?, session: String?, at now: Moment) -> SignedIn? {
    let hashes = [key, session].compactMap { $0.map(Secret.hash) }
    let found = store.access { directory in
      hashes.lazy.compactMap(directory.credential(withHash:)).compactMap { credential in
        directory.account(withCredential: credential.id, at: now.unixSeconds)
          .map { SignedIn(account: $0, credential: credential) }
      }.first
    }
    if let found { store.noteUse(of: found.credential.id, at: now.unixSeconds) }
    return found
  }

  /// A key may be one of the board's, a named link's or an account's token. Someone who is signed in
  /// and has a link too gets the greater role.
  func grant(forKey key: String, session: String? = nil, on board: String, at now: Moment) -> Grant?
  {
    let hash = Secret.hash(key)
    let named = store.access { $0.link(withHash: hash)?.id }
    let principal = Principal(
      link: named.map(Principal.Link.named) ?? .key(key),
      credential: signedIn(withKey: key, session: session, at: now)?.credential.id)
    let grant = grant(for: principal, on: board, at: now)
    if case .named(let id) = grant?.principal.link { store.noteUse(of: id, at: now.unixSeconds) }
    return grant
  }

  /// The grant has only those parts of the principal that are still good.
  func grant(for principal: Principal, on board: String, at now: Moment) -> Grant? {
    let linkRole = principal.link.flatMap { role(of: $0, on: board, at: now) }
    let (account, accountRole) = store.access { directory in
      let account = principal.credential.flatMap {
        directory.account(withCredential: $0, at: now.unixSeconds)
      }
      return (account, account.flatMap { directory.role(ofAccount: $0.id, on: board) })
    }
    guard let role = Role.greatest(linkRole, accountRole) else { return nil }
    let good = Principal(
      link: linkRole == nil ? nil : principal.link,
      credential: account == nil ? nil : principal.credential)
    let identity = account.map { Grant.Identity(account: $0.id, name: $0.name, color: $0.color) }
    return Grant(to: good, on: board, as: role, identity: identity)
  }

  /// Owners and editors share their ids, so that an outbox outlives a change of link. A viewer can
  /// never pass for either, nor one account for another.
  func peer(of client: String?, with grant: Grant) -> PeerID {
    let kind = (grant.role.canEdit ? "editor" : "viewer") + (grant.identity?.account ?? "")
    return PeerID(
      rawValue: String(sign("peer", grant.board, kind, client ?? Secret.key()).prefix(11)))
  }

  /// A guest's person on any board. Knowing the secret proves having been that guest.
  func person(ofGuest secret: String) -> ItemID {
    ItemID(rawValue: "guest-\(sign("guest", secret).prefix(20))")
  }

  /// Servers on different ports of one host share a browser's cookies, so each has its own names.
  func cookieName(_ purpose: String) -> String {
    "liftboard-\(purpose)-\(sign("cookies").prefix(6))"
  }

  // MARK: File tokens

  /// It changes only once an hour, so that browsers can cache the files. It names the one link or
  /// credential that it rests on, and ends with that.
  func fileToken(for grant: Grant, at now: Moment) -> String {
    let expiry = now.unixSeconds / 3600 * 3600 + Int(Limits.fileTokenLifetime.components.seconds)
    let own = Principal(credential: grant.principal.credential)
    let isOwnEnough = own.credential != nil && self.grant(for: own, on: grant.board, at: now) != nil
    return fileToken(
      for: isOwnEnough ? own : Principal(link: grant.principal.link), on: grant.board, until: expiry
    )
  }

  /// A file token only reads, whoever it was made for.
  func grant(forFileToken token: String, on board: String, at now: Moment) -> Grant? {
    let parts = token.split(separator: "-").map(String.init)
    guard let expiry = parts.first.flatMap({ Int($0) }), expiry > now.unixSeconds else {
      return nil
    }
    let candidates =
      parts.count == 3
      ? [Principal(link: .named(parts[2])), Principal(credential: parts[2])]
      : (store.keys(of: board) ?? [:]).values.map { Principal(link: .key($0)) }
    let principal = candidates.first { candidate in
      Secret.equal(token, fileToken(for: candidate, on: board, until: expiry))
        && grant(for: candidate, on: board, at: now) != nil
    }
    return principal.map { Grant(to: $0, on: board, as: .viewer) }
  }

  private func fileToken(for principal: Principal, on board: String, until expiry: Int) -> String {
    func token(_ secret: String) -> String {
      "\(expiry)-\(sign("files", board, secret, String(expiry)).prefix(24))"
    }
    return switch principal.link {
    case .key(let key): token(key)
    case .named(let id): "\(token("link \(id)"))-\(id)"
    case nil: "\(token("credential \(principal.credential ?? "")"))-\(principal.credential ?? "")"
    }
  }

  /// Does the same work for an unknown board as for a wrong key.
  private func role(of link: Principal.Link, on board: String, at now: Moment) -> Role? {
    switch link {
    case .named(let id):
      return store.access { $0.role(ofLink: id, on: board, at: now.unixSeconds) }
    case .key(let key):
      let keys = store.access { $0.boards[board].flatMap { $0.hasLinks ? $0.keys : nil } }
      return Role.all.filter { Secret.equal(key, keys?[$0] ?? "") && keys != nil }.first
    }
  }

  /// Only the last part may be a client's own text, so the joining is unambiguous.
  private func sign(_ parts: String...) -> String {
    Digest.keyedHash(Array(parts.joined(separator: "\n").utf8), key: store.secret).alphanumeric
  }
}

/// An account, and the session or token that it has shown.
struct SignedIn: Sendable {
  let account: Account
  let credential: Credential
}
