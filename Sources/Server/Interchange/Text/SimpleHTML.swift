/// The HTML that a rich text editor writes, as Markdown. Tags that it does not know are dropped.
enum SimpleHTML {
  private static let marks = [
    "/p": "\n\n", "br": "  \n", "li": "\n- ", "/ul": "\n\n", "/ol": "\n\n", "strong": "**",
    "/strong": "**", "em": "*", "/em": "*", "s": "~~", "/s": "~~", "h1": "# ", "h2": "## ",
    "h3": "### ", "/h1": "\n\n", "/h2": "\n\n", "/h3": "\n\n", "blockquote": "> ", "/tr": "\n",
    "/td": " ",
  ]

  /// Text that does not begin with a tag is Markdown already. Entities mean the same in both.
  static func markdown(of html: String) -> String {
    guard html.utf8.first == UInt8(ascii: "<") else { return html }
    var (markdown, rest) = ([UInt8](), Array(html.utf8)[...])
    var (link, isInItem) = (String?.none, false)
    while let start = rest.firstIndex(of: UInt8(ascii: "<")),
      let end = rest[start...].firstIndex(of: UInt8(ascii: ">"))
    {
      markdown += rest[..<start]
      let tag = rest[start..<end].dropFirst()
      rest = rest[end...].dropFirst()
      let name = String(utf8: tag.prefix(1) + tag.dropFirst().prefix { $0.isLetter || $0.isDigit })
      switch name {
      case "a":
        link = attribute("href", of: tag)
      case "/a":
        if let link = link.take(), Attachment.isSafe(link),
          !markdown.reversed().starts(with: link.utf8.reversed())
        {
          markdown += " (\(link))".utf8
        }
      case "/p" where isInItem:
        break
      default:
        if name == "li" || name == "/li" { isInItem = name == "li" }
        markdown += (marks[name] ?? "").utf8
        if let box = attribute("data-checked", of: tag) {
          markdown += (box == "true" ? "[x] " : "[ ] ").utf8
        }
      }
    }
    return String(utf8: markdown + rest).trimmed
  }

  private static func attribute(_ name: String, of tag: ArraySlice<UInt8>) -> String? {
    let opening = " \(name)=\"".utf8
    return tag.indices.first { tag[$0...].starts(with: opening) }.map {
      String(utf8: tag[($0 + opening.count)...].prefix { $0 != .quote })
    }
  }
}
