/// A kind of file that cannot be imported, recognized by its first bytes.
package enum UnsupportedFile: Sendable {
  case workbook, document, archive, image, binary, webPage, xml

  private static let signatures: [([UInt8], UnsupportedFile)] = [
    ([0xD0, 0xCF, 0x11, 0xE0], .workbook),
    (Array("%PDF-".utf8), .document), (Array("{\\rtf".utf8), .document),
    ([0x1F, 0x8B], .archive), ([0x28, 0xB5, 0x2F, 0xFD], .archive),
    ([0xFD, 0x37, 0x7A, 0x58], .archive), ([0x37, 0x7A, 0xBC, 0xAF], .archive),
    ([0x89, 0x50, 0x4E, 0x47], .image), ([0xFF, 0xD8, 0xFF], .image),
    (Array("GIF89a".utf8), .image),
  ]

  init?(_ bytes: [UInt8]) {
    if bytes.starts(with: [0x50, 0x4B, 0x03, 0x04]) {
      self.init(zip: bytes)
    } else if bytes.dropFirst(257).starts(with: "ustar".utf8), bytes[99] == 0 {
      self = .archive
    } else if let match = Self.signatures.first(where: { bytes.starts(with: $0.0) }) {
      self = match.1
    } else {
      return nil
    }
  }

  /// Markdown may begin with a tag or a comment too, but does not end with a tag.
  init?(markup text: [UInt8]) {
    var rest = text.drop(while: \.isWhitespace)
    var isDeclaredXML = false
    while let closer = rest.starts(with: "<!--".utf8)
      ? "-->" : rest.starts(with: "<?".utf8) ? "?>" : nil
    {
      isDeclaredXML = isDeclaredXML || closer == "?>"
      let end = rest.indices.first { rest[$0...].starts(with: closer.utf8) }
      rest = rest[(end ?? rest.endIndex)...].dropFirst(closer.utf8.count).drop(
        while: \.isWhitespace)
    }
    guard isDeclaredXML || rest.first == UInt8(ascii: "<") else { return nil }
    let opening = String(decoding: rest.prefix(32), as: UTF8.self).lowercased()
    let isClosed =
      rest.last { !$0.isWhitespace } == UInt8(ascii: ">")
      && !Lines(text).contains { $0.starts(with: "## ".utf8) || $0.starts(with: "- [".utf8) }
    if ["<!doctype html", "<html", "<head", "<body", "<table", "<meta"].contains(
      where: opening.hasPrefix)
    {
      self = .webPage
    } else if isClosed,
      ["<div", "<p>", "<ul", "<h1", "<script", "<style"].contains(where: opening.hasPrefix)
    {
      self = .webPage
    } else if isDeclaredXML || isClosed || ["<rss", "<!doctype"].contains(where: opening.hasPrefix)
    {
      self = .xml
    } else {
      return nil
    }
  }

  /// Office files are ZIP archives, whose entries' names stand uncompressed at both ends.
  private init(zip bytes: [UInt8]) {
    let ends = Array(bytes.prefix(1 << 14) + bytes.suffix(1 << 14))
    func mentions(_ names: String...) -> Bool {
      names.contains { name in ends.indices.contains { ends[$0...].starts(with: name.utf8) } }
    }
    if mentions("xl/work", "opendocument.spreadsheet", "Index/Tables") {
      self = .workbook
    } else {
      self = mentions("word/document", "opendocument.text") ? .document : .archive
    }
  }

  var advice: String {
    switch self {
    case .workbook:
      "This workbook is damaged, has a password, or is of a kind that Liftboard does not read, such as "
        + ".xls, .ods or Numbers. Save it as .xlsx or CSV, and import that."
    case .document:
      "This is a PDF or a word processor's document. \(ImportError.formats)"
    case .archive:
      "This is a compressed archive, such as ZIP or gzip. Unpack it, and import the file inside."
    case .image:
      "This is an image. \(ImportError.formats)"
    case .binary:
      "This is a binary file, not text. \(ImportError.formats)"
    case .webPage:
      "This is a web page (HTML), perhaps a login page saved in place of the export. "
        + "Log in, and save the export itself as JSON, CSV or Excel."
    case .xml:
      "This is an XML file. From Jira or a spreadsheet, export CSV instead."
    }
  }
}
