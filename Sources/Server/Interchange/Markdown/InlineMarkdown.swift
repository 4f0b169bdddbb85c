/// Plain text as one line of Markdown, and back.
enum InlineMarkdown {
  private static let lineBreak = "<br>".utf8

  /// Escapes no more than it must, since the file is also read as it is.
  static func escaping(_ text: String) -> String {
    guard text.utf8.contains(where: { !$0.isLetter && !$0.isDigit && $0 != .space }) else {
      return text
    }
    let bytes = Array(text.utf8)
    func isInWord(_ index: Int) -> Bool { bytes.indices.contains(index) && bytes[index].isLetter }
    var escaped: [UInt8] = []
    for (index, byte) in bytes.enumerated() where byte != .carriageReturn {
      let needsEscape =
        switch Unicode.Scalar(byte) {
        case "\\", "`", "*", "[", "]", "<", "~": true
        case "_": !isInWord(index - 1) || !isInWord(index + 1)
        case "#": index == bytes.count - 1
        case "&": bytes[index...].prefix(34).prefix { $0 != .space }.contains(.semicolon)
        default: false
        }
      if needsEscape { escaped.append(.backslash) }
      if byte == .lineFeed { escaped += lineBreak } else { escaped.append(byte) }
    }
    return String(utf8: escaped)
  }

  static func unescaping(_ markdown: ArraySlice<UInt8>) -> String {
    var (text, rest) = ([UInt8](), markdown)
    while let byte = rest.first {
      if byte == .backslash,
        rest.dropFirst().first?.isAny(of: "\\`*_{}[]()<>#+-.!|~&:=\"'$@") == true
      {
        text.append(rest[rest.startIndex + 1])
        rest = rest.dropFirst(2)
      } else if byte == lineBreak.first, rest.starts(with: lineBreak) {
        text.append(.lineFeed)
        rest = rest.dropFirst(lineBreak.count)
      } else {
        text.append(rest.removeFirst())
      }
    }
    return String(utf8: text).trimmed
  }

  /// What stands between `mark` at the start and `mark` at the end, if that is all there is.
  static func unwrapping(_ markdown: ArraySlice<UInt8>, _ mark: String) -> ArraySlice<UInt8>? {
    let (length, inner) = (
      mark.utf8.count, markdown.dropFirst(mark.utf8.count).dropLast(mark.utf8.count)
    )
    guard !inner.isEmpty, markdown.starts(with: mark.utf8),
      markdown.suffix(length).elementsEqual(mark.utf8),
      !inner.contains(where: { $0.isAny(of: mark) })
    else { return nil }
    return inner
  }

  /// The parts of a line that is one link, `[label](address)`, and nothing else.
  static func link(_ markdown: ArraySlice<UInt8>) -> (label: ArraySlice<UInt8>, address: String)? {
    guard markdown.first == UInt8(ascii: "["), markdown.last == UInt8(ascii: ")"),
      let close = markdown.firstIndex(of: UInt8(ascii: "]")),
      markdown[close + 1] == UInt8(ascii: "(")
    else { return nil }
    let address = markdown[(close + 2)...].dropLast()
    guard !address.contains(where: \.isBlank), Attachment.isSafe(String(utf8: address)) else {
      return nil
    }
    return (markdown[..<close].dropFirst(), String(utf8: address))
  }
}
