import COpenSSL

extension [UInt8] {
  /// Nil unless the text is padded base64 with no white space.
  package init?(base64 text: String) {
    let length = text.utf8.count
    let padding = text.utf8.suffix(2).count { $0 == UInt8(ascii: "=") }
    guard length.isMultiple(of: 4), length <= Int32.max else { return nil }
    self.init(repeating: 0, count: length / 4 * 3)
    guard EVP_DecodeBlock(&self, text, Int32(length)) == count else { return nil }
    removeLast(padding)
  }

  package var base64: String {
    String(unsafeUninitializedCapacity: (count + 2) / 3 * 4 + 1) { buffer in
      Int(EVP_EncodeBlock(buffer.baseAddress, self, Int32(count)))
    }
  }

  /// RFC 4648 §5, without padding.
  package init?(base64URL text: String) {
    let standard = text.map { $0 == "-" ? "+" : $0 == "_" ? "/" : $0 }
    self.init(base64: String(standard + repeatElement("=", count: -text.utf8.count & 3)))
  }

  package var base64URL: String {
    String(base64.compactMap { $0 == "+" ? "-" : $0 == "/" ? "_" : $0 == "=" ? nil : $0 })
  }

  /// Base64 without its punctuation. It cannot be decoded, and is for random bytes and hashes.
  package var alphanumeric: String {
    String(decoding: base64.utf8.filter { !"+/=".utf8.contains($0) }, as: UTF8.self)
  }

  package var hexadecimal: String {
    map { ($0 < 16 ? "0" : "") + String($0, radix: 16) }.joined()
  }
}
