import LiftboardCrypto
import LiftboardRecords

/// The tokens in the links that let someone choose a password, or unsubscribe. They are signed and
/// not stored, so a command can make one without writing to a running server's database.
package struct AccountLinks: Sendable {
  package static let invitationSeconds = 7 * 86_400
  package static let resetSeconds = 3600

  private let secret: [UInt8]
  private let adminKey: String

  /// The admin key is part of the signature, so the database alone is not enough to make a link.
  package init(secret: [UInt8], adminKey: String) {
    self.secret = secret
    self.adminKey = adminKey
  }

  /// The token is in the fragment, which browsers do not send.
  package static func url(ofInvitation token: String, under baseURL: String) -> String {
    "\(baseURL)/#invitation=\(token)"
  }

  /// It works once, since choosing a password raises the account's `linkGeneration`.
  package func invitation(for account: Account, until expiry: Int) -> String {
    "\(account.id)-\(expiry)-\(sign("invite \(account.id) \(account.linkGeneration) \(expiry) \(adminKey)"))"
  }

  package func account(invitedBy token: String, in directory: AccessDirectory, at now: Int)
    -> Account?
  {
    let parts = token.split(separator: "-").map(String.init)
    guard parts.count == 3, let account = directory.accounts[parts[0]], !account.isDisabled,
      let expiry = Int(parts[1]), now < expiry,
      Secret.equal(token, invitation(for: account, until: expiry))
    else { return nil }
    return account
  }

  package func unsubscription(for account: String) -> String {
    "\(account)-\(sign("unsubscribe \(account)"))"
  }

  package func account(unsubscribedBy token: String) -> String? {
    let account = String(token.prefix { $0 != "-" })
    return Secret.equal(token, unsubscription(for: account)) ? account : nil
  }

  private func sign(_ text: String) -> Substring {
    Digest.keyedHash(Array(text.utf8), key: secret).alphanumeric.prefix(24)
  }
}
