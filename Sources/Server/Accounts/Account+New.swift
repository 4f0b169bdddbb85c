import LiftboardCrypto
import LiftboardProtocol
import LiftboardRecords

extension Account {
  /// It gets the colour that the fewest accounts have.
  package init(handle: String, name: String, among directory: AccessDirectory, at now: Int) {
    var uses = [Int](repeating: 0, count: Peer.colorCount)
    for account in directory.accounts.values { uses[account.color % uses.count] += 1 }
    self.init(
      id: Secret.text(length: 12), handle: handle, name: name,
      color: uses.indices.min { uses[$0] < uses[$1] } ?? 0, created: now)
  }
}

extension Credential {
  /// A new credential, and the secret that only its holder keeps.
  package static func make(_ kind: Kind, named name: String, for account: String, at now: Int) -> (
    credential: Credential, secret: String
  ) {
    let secret = Secret.text(length: 32)
    let credential = Credential(
      id: Secret.text(length: 12), hash: Secret.hash(secret), account: account, kind: kind,
      name: name, created: now)
    return (credential, secret)
  }
}
