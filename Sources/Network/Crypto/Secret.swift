import COpenSSL

/// Random values, and the safe way to compare them.
package enum Secret {
  package static func bytes(_ count: Int) -> [UInt8] {
    var bytes = [UInt8](repeating: 0, count: count)
    precondition(RAND_bytes(&bytes, Int32(count)) == 1, "The system has no randomness to give.")
    return bytes
  }

  /// Random letters and digits, each worth almost 6 bits. With no `-`, it never looks like a flag,
  /// and a double click selects all of it.
  package static func text(length: Int) -> String {
    var text = ""
    while text.utf8.count < length { text += bytes(length).alphanumeric }
    return String(text.prefix(length))
  }

  /// A key of 142 random bits.
  package static func key() -> String { text(length: 24) }

  /// What is stored in place of a random secret. Such a secret needs no salt and no slow hash.
  package static func hash(_ secret: String) -> String {
    Digest.sha256(Array(secret.utf8)).base64URL
  }

  /// Compares in a time that tells nothing of where the two differ, or of their lengths.
  package static func equal(_ left: String, _ right: String) -> Bool {
    let (left, right) = (Digest.sha256(Array(left.utf8)), Digest.sha256(Array(right.utf8)))
    return CRYPTO_memcmp(left, right, left.count) == 0
  }
}
