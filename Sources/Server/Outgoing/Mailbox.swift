package struct Mailbox: Equatable, Sendable {
  package let name: String
  package let address: String

  /// Nil unless the address is plain enough to stand in a header and in an SMTP command.
  package init?(name: String = "", address: String) {
    let parts = address.split(separator: "@", omittingEmptySubsequences: false)
    let isPlain = address.utf8.allSatisfy {
      (0x21..<0x7F).contains($0) && !#"<>()[],;:\""#.utf8.contains($0)
    }
    guard isPlain, parts.count == 2, !parts.contains(""), address.utf8.count <= 254 else {
      return nil
    }
    self.name = name
    self.address = address
  }

  /// Reads `boards@example.org` or `Boards <boards@example.org>`.
  package init?(parsing text: String) {
    guard text.hasSuffix(">"), let bracket = text.lastIndex(of: "<") else {
      self.init(address: text)
      return
    }
    let words = text[..<bracket].filter { $0 != "\"" }.split(separator: " ")
    self.init(
      name: words.joined(separator: " "), address: String(text[bracket...].dropFirst().dropLast()))
  }
}
