import LiftboardCrypto
import LiftboardJSON

/// Why signing on failed, in words for the person who tried.
package struct SignOnError: Error, CustomStringConvertible {
  package let description: String

  package init(_ description: String) { self.description = description }
}

/// One of a provider's keys (RFC 7517).
package struct SigningKey: Sendable {
  let id: String?
  let key: PublicKey

  /// Nil for a key that is not for RS256 or ES256.
  package init?(_ json: JSON) {
    func bytes(_ name: String) -> [UInt8] {
      json[name]?.string.flatMap([UInt8].init(base64URL:)) ?? []
    }
    let key: PublicKey? =
      switch (json["kty"]?.string, json["crv"]?.string) {
      case ("RSA", _): PublicKey(modulus: bytes("n"), exponent: bytes("e"))
      case ("EC", "P-256"): PublicKey(x: bytes("x"), y: bytes("y"))
      default: nil
      }
    guard let key, json["use"]?.string ?? "sig" == "sig" else { return nil }
    self.id = json["kid"]?.string
    self.key = key
  }
}

/// An ID token that has been parsed, and is not to be believed until it has been checked.
package struct IDToken: Sendable {
  /// How far the provider's clock may be from ours.
  private static let leeway = 60

  package let claims: JSONObject
  private let isRSA: Bool
  private let keyID: String?
  private let signed: [UInt8]
  private let signature: [UInt8]

  package init(_ text: String) throws(SignOnError) {
    let parts = text.split(separator: ".", omittingEmptySubsequences: false)
    let decoded = parts.compactMap { [UInt8](base64URL: String($0)) }
    guard parts.count == 3, decoded.count == 3, let header = try? JSONObject(decoding: decoded[0]),
      let claims = try? JSONObject(decoding: decoded[1])
    else { throw SignOnError("The provider's ID token cannot be read.") }
    guard let algorithm = header["alg"]?.string, ["RS256", "ES256"].contains(algorithm),
      header["crit"] == nil
    else { throw SignOnError("The provider must sign its ID tokens with RS256 or ES256.") }
    self.claims = claims
    isRSA = algorithm == "RS256"
    keyID = header["kid"]?.string
    signed = Array("\(parts[0]).\(parts[1])".utf8)
    signature = decoded[2]
  }

  package func isSigned(byOneOf keys: [SigningKey]) -> Bool {
    keys.contains { candidate in
      candidate.key.isRSA == isRSA && (keyID == nil || candidate.id == nil || candidate.id == keyID)
        && candidate.key.verifies(signature, of: signed)
    }
  }

  /// OpenID Connect Core §3.1.3.7. Returns the subject.
  package func check(issuer: String, client: String, nonce: String, at now: Int) throws(SignOnError)
    -> String
  {
    func time(_ name: String) -> Double? {
      if case .double(let value) = claims[name] {
        value
      } else {
        claims[name]?.int.map(Double.init)
      }
    }
    let audiences = claims["aud"].map { $0.array ?? [$0] } ?? []
    guard claims["iss"] == .string(issuer) else {
      throw SignOnError("The ID token is from another issuer.")
    }
    guard audiences.contains(.string(client)),
      claims["azp"].map({ $0 == .string(client) }) ?? (audiences.count == 1)
    else { throw SignOnError("The ID token is for another client.") }
    guard Double(now - Self.leeway) < time("exp") ?? 0,
      time("nbf") ?? 0 <= Double(now + Self.leeway)
    else {
      throw SignOnError("The ID token has expired, or one of the two servers' clocks is wrong.")
    }
    guard Secret.equal(claims["nonce"]?.string ?? "", nonce) else {
      throw SignOnError("The ID token is from another attempt to sign in.")
    }
    guard let subject = claims["sub"]?.string, (1...255).contains(subject.utf8.count) else {
      throw SignOnError("The ID token names nobody.")
    }
    return subject
  }
}
