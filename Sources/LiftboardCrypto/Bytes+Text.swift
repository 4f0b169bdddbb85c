import COpenSSL

extension [UInt8] {
  package var base64: String {
    String(unsafeUninitializedCapacity: (count + 2) / 3 * 4 + 1) { buffer in
      Int(EVP_EncodeBlock(buffer.baseAddress, self, Int32(count)))
    }
  }

  /// Base64 without its punctuation. It cannot be decoded, and is for random bytes and hashes.
  package var alphanumeric: String { base64.filter { $0.isLetter || $0.isNumber } }

  package var hexadecimal: String {
    map { ($0 < 16 ? "0" : "") + String($0, radix: 16) }.joined()
  }
}
