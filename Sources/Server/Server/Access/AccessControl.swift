import LiftboardCore
import LiftboardCrypto
import LiftboardHost
import LiftboardRoom
import LiftboardStorage

/// Turns credentials into grants, and derives the peer ids and file tokens that follow from those.
struct AccessControl: Sendable {
  let store: Store
  let adminKey: String

  func isAdmin(_ key: String) -> Bool { Secret.equal(key, adminKey) }

  /// Does the same work for an unknown board as for a wrong key.
  func grant(forKey key: String, on board: String) -> Grant? {
    let keys = store.keys(of: board)
    let role = Role.all.filter { Secret.equal(key, keys?[$0] ?? "") && keys != nil }.first
    return role.map { Grant(to: .boardKey($0), on: board, as: $0) }
  }

  /// A file token only reads, whoever it was made for.
  func grant(forFileToken token: String, on board: String, at now: Moment) -> Grant? {
    guard let expiry = Int(token.prefix { $0 != "-" }), expiry > now.unixSeconds else { return nil }
    return Role.all.lazy.map { Grant(to: .boardKey($0), on: board, as: .viewer) }.first { grant in
      fileToken(for: grant, expiry: expiry).map { Secret.equal(token, $0) } ?? false
    }
  }

  /// Owners and editors share their ids, so that an outbox outlives a change of link. A viewer
  /// can never pass for either.
  func peer(of client: String?, with grant: Grant) -> PeerID {
    let kind = grant.role.canEdit ? "editor" : "viewer"
    return PeerID(
      rawValue: String(sign("peer", grant.board, kind, client ?? Secret.key()).prefix(11)))
  }

  /// It changes only once an hour, so that browsers can cache the files.
  func fileToken(for grant: Grant, at now: Moment) -> String {
    let expiry = now.unixSeconds / 3600 * 3600 + Int(Limits.fileTokenLifetime.components.seconds)
    return fileToken(for: grant, expiry: expiry) ?? ""
  }

  /// It is derived from the principal's secret, and so ends when that is replaced.
  private func fileToken(for grant: Grant, expiry: Int) -> String? {
    let secret =
      switch grant.principal {
      case .boardKey(let role): store.keys(of: grant.board)?[role]
      }
    return secret.map { "\(expiry)-\(sign("files", grant.board, $0, String(expiry)).prefix(24))" }
  }

  /// Only the last part may be a client's own text, so the joining is unambiguous.
  private func sign(_ parts: String...) -> String {
    Digest.keyedHash(Array(parts.joined(separator: "\n").utf8), key: store.secret).alphanumeric
  }
}
