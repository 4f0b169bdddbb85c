import LiftboardCore

package struct Account: Equatable, Sendable {
  /// Who it is at a single sign-on provider. An address never identifies anyone.
  package struct Identity: Equatable, Sendable {
    package let issuer: String
    package let subject: String

    package init(issuer: String, subject: String) {
      self.issuer = issuer
      self.subject = subject
    }
  }

  /// Letters and digits.
  package let id: String
  package let handle: String
  package let created: Int
  package var name: String
  package var email: String?
  package var color: Int
  /// An Argon2id hash.
  package var password: String?
  package var identity: Identity?
  /// False if it came in by the provider's domain or group, and so must go on having that.
  package var isInvited = true
  /// What an admin has set, and what the provider's groups said last. Signing on changes only the
  /// second.
  package var (isMadeAdmin, isInAdminGroup) = (false, false)
  package var isDisabled = false
  /// Invitation and reset links are signed with this, so raising it ends them.
  package var linkGeneration = 0
  /// Kinds that are absent are mailed.
  package var deliveries: [Notice.Kind: Notice.Delivery] = [:]

  package init(id: String, handle: String, name: String, color: Int, created: Int) {
    self.id = id
    self.handle = handle
    self.name = name
    self.color = color
    self.created = created
  }

  package var isAdmin: Bool { isMadeAdmin || isInAdminGroup }
  /// Whether it has no way to sign in yet.
  package var isPending: Bool { password == nil && identity == nil }

  package func delivery(of kind: Notice.Kind) -> Notice.Delivery { deliveries[kind] ?? .mail }

  /// Whether this is 2 to 32 of `a-z0-9_-`.
  package static func isHandle(_ text: String) -> Bool {
    (2...32).contains(text.utf8.count) && text.unicodeScalars.allSatisfy(isHandleCharacter)
  }

  package static func isHandleCharacter(_ scalar: Unicode.Scalar) -> Bool {
    ("a"..."z").contains(scalar) || ("0"..."9").contains(scalar) || scalar == "_" || scalar == "-"
  }
}

/// A session or a token. Only the hash of its secret is kept.
package struct Credential: Equatable, Sendable {
  package enum Kind: String, Sendable {
    case session, token
  }

  package let id: String
  package let hash: String
  package let account: String
  package let kind: Kind
  package let name: String
  package let created: Int
  package var lastUsed: Int?
  /// For a session that began at the provider, what the provider wants back at signing out.
  package var idToken: String?

  package init(id: String, hash: String, account: String, kind: Kind, name: String, created: Int) {
    self.id = id
    self.hash = hash
    self.account = account
    self.kind = kind
    self.name = name
    self.created = created
  }

  package func hasExpired(at now: Int) -> Bool {
    kind == .session && now - (lastUsed ?? created) > Limits.sessionIdleSeconds
  }
}
