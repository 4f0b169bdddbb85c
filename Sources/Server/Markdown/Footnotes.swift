import CMarkdown
import LiftboardCommonMark

/// Shows `[^1]` as a superscript, in the text and in front of its note, which stays where it was
/// written.
///
/// There are no ids or in-page links, since the page's URL fragment carries its key. cmark-gfm's own
/// footnotes are left off: they drop a note that nothing refers to, and take quadratic time.
struct Footnotes {
  /// No parsed text has these bytes, since they are not UTF-8.
  private static let opening: UInt8 = 0xFE
  private static let closing: UInt8 = 0xFF

  /// The normalized labels that have a note, each with its `^`.
  let labels: Set<String>

  func mark(in document: Document) {
    guard !labels.isEmpty else { return }
    document.forEachNode { node in
      guard cmark_node_get_type(node) == CMARK_NODE_TEXT else { return }
      let startsLine =
        cmark_node_previous(node).map { cmark_node_get_type($0) == CMARK_NODE_SOFTBREAK } ?? true
      let marked = marking([UInt8](cString: cmark_node_get_literal(node)), startsLine: startsLine)
      cmark_node_set_literal(node, marked.map(CChar.init(truncatingIfNeeded:)) + [0])
    }
  }

  func replacingMarks(in html: [UInt8]) -> [UInt8] {
    guard !labels.isEmpty else { return html }
    var replaced: [UInt8] = []
    for byte in html {
      switch byte {
      case Self.opening: replaced += "<sup>".utf8
      case Self.closing: replaced += "</sup>".utf8
      default: replaced.append(byte)
      }
    }
    return replaced
  }

  private func marking(_ text: [UInt8], startsLine: Bool) -> [UInt8] {
    var (marked, copied) = ([UInt8](), 0)
    for label in BracketedLabel.all(in: text[...]) where labels.contains(label.normalized) {
      marked += text[copied..<label.range.lowerBound]
      marked += [Self.opening] + text[label.range].dropFirst(2).dropLast() + [Self.closing]
      copied = label.range.upperBound
      let isNote = startsLine && label.range.lowerBound == 0
      if isNote, text[copied...].first == UInt8(ascii: ":") { copied += 1 }
    }
    return marked + text[copied...]
  }
}
