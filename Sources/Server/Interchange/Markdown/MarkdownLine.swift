/// One line of Markdown, parsed only for headings, bullets, rules and fences.
struct MarkdownLine {
  enum Kind: Equatable {
    case blank
    case heading(level: Int)
    case bullet
    /// A row of `-`, `=`, `*` or `_`.
    case rule(UInt8)
    case fence
    case text
  }

  let whole: ArraySlice<UInt8>
  var kind = Kind.text
  /// In columns.
  let indent: Int
  /// Without the indent, the marks and any space at the end.
  private(set) var content: ArraySlice<UInt8>

  init(_ line: ArraySlice<UInt8>) {
    let blanks = line.prefix(while: \.isBlank)
    whole = line
    indent = blanks.reduce(0) { $1 == .tab ? $0 / 4 * 4 + 4 : $0 + 1 }
    content = line[blanks.endIndex...]
    while content.last?.isBlank == true { content.removeLast() }
    guard let first = content.first else {
      kind = .blank
      return
    }

    let hashes = content.prefix { $0 == UInt8(ascii: "#") }.count
    if content.starts(with: "```".utf8) || content.starts(with: "~~~".utf8) {
      kind = .fence
    } else if first.isAny(of: "-=*_"), content.count > 2,
      content.allSatisfy({ $0 == first || $0.isBlank })
    {
      kind = .rule(first)
    } else if (1...6).contains(hashes), indent < 4, takeMark(length: hashes) {
      kind = .heading(level: hashes)
      let open = content.dropLast(content.reversed().prefix { $0 == UInt8(ascii: "#") }.count)
      if open.last?.isBlank == true { content = open.dropLast() }
    } else if let length = bulletLength, takeMark(length: length) {
      kind = .bullet
    }
  }

  var headingLevel: Int? { if case .heading(let level) = kind { level } else { nil } }

  var isStructure: Bool { kind == .bullet || headingLevel != nil }

  private var bulletLength: Int? {
    if content.first?.isAny(of: "-*+") == true { return 1 }
    if content.starts(with: "•".utf8) { return "•".utf8.count }
    let digits = content.prefix(while: \.isDigit).count
    let isNumbered =
      (1...9).contains(digits) && content.dropFirst(digits).first?.isAny(of: ".)") == true
    return isNumbered ? digits + 1 : nil
  }

  /// A mark counts only with a space after it, or at the end of the line.
  private mutating func takeMark(length: Int) -> Bool {
    let rest = content.dropFirst(length)
    guard rest.first?.isBlank ?? true else { return false }
    content = rest.drop(while: \.isBlank)
    return true
  }
}
