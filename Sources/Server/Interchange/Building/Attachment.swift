import LiftboardCore

/// An attachment given by its URL. It is linked to, and never fetched.
struct Attachment {
  let name: String
  let address: String

  static func isSafe(_ address: String) -> Bool {
    let start = address.utf8.prefix(8).lazy.map { $0.isLetter ? $0 | 0x20 : $0 }
    return ["http://", "https://", "mailto:"].contains { start.starts(with: $0.utf8) }
  }

  /// Addresses with commas or white space between them.
  static func list(in text: String) -> [Attachment] {
    text.clipped(toBytes: Limits.descriptionBytes)
      .split { $0.isWhitespace || $0 == "," }.map { Attachment(name: "", address: String($0)) }
  }

  var isTrelloUpload: Bool {
    ["https://trello.com/1/cards/", "https://trello-attachments."].contains(
      where: address.hasPrefix)
  }

  var markdown: String {
    let label = InlineMarkdown.escaping(name.nonBlank ?? address)
    guard Self.isSafe(address) else { return label }
    let destination = address.utf8.flatMap { byte in
      byte <= .space || byte.isAny(of: "()<>\\")
        ? Array("%\(String(0x100 + Int(byte), radix: 16, uppercase: true).dropFirst())".utf8)
        : [byte]
    }
    return "[\(label)](\(String(utf8: destination)))"
  }
}
