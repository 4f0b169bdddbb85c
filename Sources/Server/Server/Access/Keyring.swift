import LiftboardCore
import LiftboardCrypto
import LiftboardRoom
import LiftboardStorage

/// Checks keys, and derives the names and tokens that follow from them.
struct Keyring: Sendable {
  let store: Store
  let adminKey: String

  func isAdmin(_ key: String) -> Bool { Secret.equal(key, adminKey) }

  /// Does the same work for an unknown board as for a wrong key.
  func role(of key: String, on board: String) -> Role? {
    let keys = store.keys(of: board)?.keys
    return Role.all.filter { Secret.equal(key, keys?[$0] ?? "") && keys != nil }.first
  }

  /// Owners and editors share their ids, so that an outbox outlives a change of link. A viewer
  /// can never pass for either.
  func peer(of client: String?, as role: Role, on board: String) -> PeerID {
    let hash = sign("peer", board, role.canEdit ? "editor" : "viewer", client ?? Secret.key())
    return PeerID(rawValue: String(hash.prefix(11)))
  }

  /// It rests on the role's key, and so ends when that is replaced. It changes only once an hour,
  /// so that browsers can cache the files.
  func fileToken(for role: Role, on board: String, at now: Moment) -> String {
    let expiry = now.unixSeconds / 3600 * 3600 + Int(Limits.fileTokenLifetime.components.seconds)
    return fileToken(key: store.keys(of: board)?.keys[role] ?? "", board: board, expiry: expiry)
  }

  func accepts(fileToken token: String, on board: String, at now: Moment) -> Bool {
    guard let expiry = Int(token.prefix { $0 != "-" }), expiry > now.unixSeconds else {
      return false
    }
    let keys = store.keys(of: board)?.keys ?? [:]
    return keys.values.contains {
      Secret.equal(token, fileToken(key: $0, board: board, expiry: expiry))
    }
  }

  private func fileToken(key: String, board: String, expiry: Int) -> String {
    "\(expiry)-\(sign("files", board, key, String(expiry)).prefix(24))"
  }

  /// Only the last part may be a client's own text, so the joining is unambiguous.
  private func sign(_ parts: String...) -> String {
    Digest.keyedHash(Array(parts.joined(separator: "\n").utf8), key: store.secret).alphanumeric
  }
}
