import CArgon2
import Dispatch
import LiftboardCrypto
import LiftboardSystem

/// Argon2id, with the settings that OWASP gives for 19 MB of memory.
package enum Password {
  package static let lengths = 8...1024

  /// One at a time, so that signing in never takes more than a core.
  private static let queue = DispatchQueue(label: "liftboard.passwords")
  private static let decoy = makeHash(of: Secret.key())

  package static func hash(_ password: String) async -> String {
    await offload(to: queue) { makeHash(of: password) }
  }

  /// With no hash it takes as long, so the time does not tell whether an account exists.
  package static func verify(_ password: String, against hash: String?) async -> Bool {
    await offload(to: queue) {
      let bytes = Array(password.utf8)
      let isRight = argon2id_verify(hash ?? decoy, bytes, bytes.count) == ARGON2_OK.rawValue
      return isRight && hash != nil
    }
  }

  private static func makeHash(of password: String) -> String {
    let (bytes, salt) = (Array(password.utf8), Secret.bytes(16))
    var encoded = [CChar](repeating: 0, count: 160)
    let status = argon2id_hash_encoded(
      2, 19 << 10, 1, bytes, bytes.count, salt, salt.count, 32, &encoded, encoded.count)
    precondition(status == ARGON2_OK.rawValue, "Argon2 could not hash.")
    return String(decoding: encoded.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self)
  }
}
