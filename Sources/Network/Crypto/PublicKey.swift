import COpenSSL

/// A key that checks signatures over SHA-256.
package struct PublicKey: Sendable {
  private static let rsaAlgorithm: [UInt8] = [
    0x06, 0x09, 0x2A, 0x86, 0x48, 0x86, 0xF7, 0x0D, 0x01, 0x01, 0x01, 0x05, 0x00,
  ]
  private static let p256Algorithm: [UInt8] = [
    0x06, 0x07, 0x2A, 0x86, 0x48, 0xCE, 0x3D, 0x02, 0x01,
    0x06, 0x08, 0x2A, 0x86, 0x48, 0xCE, 0x3D, 0x03, 0x01, 0x07,
  ]

  package let isRSA: Bool
  /// A SubjectPublicKeyInfo (RFC 5280 §4.1).
  private let encoded: [UInt8]

  /// Nil for a key of fewer than 2,048 bits.
  package init?(modulus: [UInt8], exponent: [UInt8]) {
    guard modulus.drop(while: { $0 == 0 }).count >= 256 else { return nil }
    self.init(isRSA: true, key: DER.sequence(DER.integer(modulus) + DER.integer(exponent)))
  }

  /// A point on P-256. Some providers leave out a coordinate's leading zero.
  package init?(x: [UInt8], y: [UInt8]) {
    guard x.count <= 32, y.count <= 32 else { return nil }
    let padded = [x, y].flatMap { repeatElement(0, count: 32 - $0.count) + $0 }
    self.init(isRSA: false, key: [0x04] + padded)
  }

  private init(isRSA: Bool, key: [UInt8]) {
    self.isRSA = isRSA
    let algorithm = DER.sequence(isRSA ? Self.rsaAlgorithm : Self.p256Algorithm)
    encoded = DER.sequence(algorithm + DER.value(tagged: 0x03, [0] + key))
  }

  /// The signature is as RFC 7518 has it: PKCS #1 v1.5 for RSA, or else `r` followed by `s`.
  package func verifies(_ signature: [UInt8], of message: [UInt8]) -> Bool {
    guard isRSA || signature.count == 64 else { return false }
    let signature =
      isRSA
      ? signature : DER.sequence(DER.integer(signature[..<32]) + DER.integer(signature[32...]))
    let key = encoded.withUnsafeBufferPointer { bytes in
      var cursor = bytes.baseAddress
      return d2i_PUBKEY(nil, &cursor, bytes.count)
    }
    let context = EVP_MD_CTX_new()
    defer {
      EVP_MD_CTX_free(context)
      EVP_PKEY_free(key)
      ERR_clear_error()
    }
    return key != nil && EVP_DigestVerifyInit(context, nil, EVP_sha256(), nil, key) == 1
      && EVP_DigestVerify(context, signature, signature.count, message, message.count) == 1
  }
}

/// The little of X.690 that it takes to hand OpenSSL a key and a signature.
private enum DER {
  static func value(tagged tag: UInt8, _ content: [UInt8]) -> [UInt8] {
    guard content.count >= 0x80 else { return [tag, UInt8(content.count)] + content }
    let length = withUnsafeBytes(of: content.count.bigEndian) { Array($0.drop { $0 == 0 }) }
    return [tag, 0x80 | UInt8(length.count)] + length + content
  }

  static func sequence(_ content: [UInt8]) -> [UInt8] { value(tagged: 0x30, content) }

  static func integer(_ unsigned: some Collection<UInt8>) -> [UInt8] {
    let digits = Array(unsigned.drop { $0 == 0 })
    return value(tagged: 0x02, digits.first ?? 0x80 >= 0x80 ? [0] + digits : digits)
  }
}
