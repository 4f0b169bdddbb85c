import COpenSSL

/// A running hash.
package struct Digest: ~Copyable {
  private let context = EVP_MD_CTX_new()

  /// Begins a SHA-256.
  package init() { self.init(EVP_sha256()) }

  private init(_ algorithm: OpaquePointer?) {
    precondition(EVP_DigestInit_ex(context, algorithm, nil) == 1, "OpenSSL lacks a digest.")
  }

  deinit { EVP_MD_CTX_free(context) }

  package func update(_ bytes: [UInt8]) { EVP_DigestUpdate(context, bytes, bytes.count) }

  package func finish() -> [UInt8] { Self.output { EVP_DigestFinal_ex(context, $0, $1) } }

  package static func sha256(_ bytes: [UInt8]) -> [UInt8] { hash(bytes, with: EVP_sha256()) }

  /// Only for the WebSocket handshake, which asks no secrecy of it.
  package static func sha1(_ bytes: [UInt8]) -> [UInt8] { hash(bytes, with: EVP_sha1()) }

  /// HMAC-SHA-256.
  package static func keyedHash(_ bytes: [UInt8], key: [UInt8]) -> [UInt8] {
    output { HMAC(EVP_sha256(), key, Int32(key.count), bytes, bytes.count, $0, $1) == nil ? 0 : 1 }
  }

  private static func hash(_ bytes: [UInt8], with algorithm: OpaquePointer?) -> [UInt8] {
    output { EVP_Digest(bytes, bytes.count, $0, $1, algorithm, nil) }
  }

  private static func output(
    _ produce: (UnsafeMutablePointer<UInt8>?, UnsafeMutablePointer<UInt32>) -> Int32
  ) -> [UInt8] {
    [UInt8](unsafeUninitializedCapacity: Int(EVP_MAX_MD_SIZE)) { buffer, count in
      var length: UInt32 = 0
      precondition(produce(buffer.baseAddress, &length) == 1, "OpenSSL could not hash.")
      count = Int(length)
    }
  }
}
