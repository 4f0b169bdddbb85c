import LiftboardCrypto
import LiftboardJSON

/// One trip to the provider and back. The browser carries it in a signed cookie, so the server
/// stores nothing for people who never return, and only that browser can finish it.
package struct SignOnAttempt: Sendable {
  package static let seconds = 600

  /// Where the page goes afterwards, under the server's base URL.
  package let next: String
  /// The token of the invitation that is being accepted.
  package let invitation: String?
  package let expiry: Int
  private let seed: String
  private let secret: [UInt8]

  package init(next: String, invitation: String?, secret: [UInt8], at now: Int) {
    self.next = next
    self.invitation = invitation
    self.secret = secret
    expiry = now + Self.seconds
    seed = Secret.key()
  }

  /// Nil unless this server signed the cookie, and not long ago.
  package init?(cookie: String, secret: [UInt8], at now: Int) {
    let payload = [UInt8](base64URL: String(cookie.prefix { $0 != "." }))
    guard let object = payload.flatMap({ try? JSONObject(decoding: $0) }),
      let next = object["next"]?.string, let seed = object["seed"]?.string,
      let expiry = object["expiry"]?.int, now < expiry
    else { return nil }
    (self.next, self.seed, self.expiry, self.secret) = (next, seed, expiry, secret)
    invitation = object["invitation"]?.string
    guard Secret.equal(cookie, self.cookie) else { return nil }
  }

  package var cookie: String {
    let payload = JSONWriter.object {
      $0.member("seed", seed)
      $0.member("expiry", expiry)
      $0.member("next", next)
      $0.member("invitation", ifPresent: invitation)
    }.base64URL
    return "\(payload).\(derive("cookie \(payload)"))"
  }

  package var state: String { derive("state") }
  var nonce: String { derive("nonce") }
  var verifier: String { derive("verifier") }

  private func derive(_ purpose: String) -> String {
    Digest.keyedHash(Array("sign-on \(purpose) \(seed)".utf8), key: secret).base64URL
  }
}
