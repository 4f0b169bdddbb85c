import CMarkdown
import LiftboardCommonMark
import LiftboardDisplay

/// Markdown as styled lines.
struct MarkdownLines {
  private typealias Node = Document.Node

  /// Emphasis can nest without end. What lies deeper than this is left out.
  private static let deepest = 40

  let lines: [[Span]]

  init(_ text: String, width: Int) {
    let bytes = Array(text.utf8)
    guard Complexity(of: bytes).isWithinBudget else {
      lines = text.paragraphs(width: width)
      return
    }
    lines = Document(parsing: bytes).withRoot { Self.blocks(in: $0, width: width, isTight: false) }
  }

  private static func children(of node: Node?) -> [Node] {
    cmark_node_first_child(node).map { Array(sequence(first: $0) { cmark_node_next($0) }) } ?? []
  }

  private static func string(_ text: UnsafePointer<CChar>?) -> String {
    text.map { String(cString: $0) } ?? ""
  }
  private static func kind(of node: Node) -> String { string(cmark_node_get_type_string(node)) }

  // MARK: Blocks

  private static func blocks(in node: Node?, width: Int, isTight: Bool) -> [[Span]] {
    Array(
      children(of: node).map { block($0, width: max(width, 2)) }.joined(
        separator: isTight ? [] : [[]]))
  }

  private static func block(_ node: Node, width: Int) -> [[Span]] {
    switch kind(of: node) {
    case "heading": return inlines(in: node, Style.accent.bold).wrapped(to: width)
    case "list": return list(node, width: width)
    case "table": return table(node, width: width)
    case "thematic_break": return [[Span(String(repeating: "─", count: width), .dim)]]
    case "block_quote":
      return blocks(in: node, width: width - 2, isTight: false).map { [Span("│ ", .dim)] + $0 }
    case "code_block", "html_block":
      var text = string(cmark_node_get_literal(node))
      if text.last?.isNewline == true { text.removeLast() }
      return text.paragraphs(width: width - 2, style: .warning).map { [Span("  ")] + $0 }
    default: return inlines(in: node, .plain).wrapped(to: width)
    }
  }

  private static func list(_ node: Node, width: Int) -> [[Span]] {
    let isOrdered = cmark_node_get_list_type(node) == CMARK_ORDERED_LIST
    return zip(Int(cmark_node_get_list_start(node))..., children(of: node)).flatMap {
      number, item in
      let mark =
        switch kind(of: item) {
        case "tasklist" where cmark_gfm_extensions_get_tasklist_item_checked(item):
          Span("[x] ", .good)
        case "tasklist": Span("[ ] ", .dim)
        default: Span(isOrdered ? "\(number). " : "• ", .dim)
        }
      let lines = blocks(in: item, width: width - mark.text.count, isTight: true)
      return [[mark] + (lines.first ?? [])]
        + lines.dropFirst().map { [Span("".padded(to: mark.text.count))] + $0 }
    }
  }

  /// In straight columns if they fit. Otherwise each row is wrapped.
  private static func table(_ node: Node, width: Int) -> [[Span]] {
    let rows = children(of: node).enumerated().map { index, row in
      children(of: row).map { inlines(in: $0, index == 0 ? .bold : .plain).flatMap(\.self) }
    }
    let widths = (rows.first ?? []).indices.map { column in
      rows.map { $0.dropFirst(column).first?.columns ?? 0 }.max() ?? 0
    }
    let fits = widths.reduce(-3) { $0 + $1 + 3 } <= width
    return rows.map { row in
      let cells = zip(row, widths).map { $0 + [Span("".padded(to: fits ? $1 - $0.columns : 0))] }
      return Array(cells.joined(separator: [Span(" │ ", .dim)]))
    }.wrapped(to: width)
  }

  // MARK: Inlines

  /// A line for each break in the text.
  private static func inlines(in node: Node, _ style: Style) -> [[Span]] {
    var lines: [[Span]] = [[]]
    for child in children(of: node) { append(child, style, depth: 0, to: &lines) }
    return lines
  }

  private static func append(_ node: Node, _ outer: Style, depth: Int, to lines: inout [[Span]]) {
    var style = outer
    switch kind(of: node) {
    case "softbreak", "linebreak": return lines.append([])
    case _ where depth > deepest: return lines[lines.count - 1].append(Span("…", .dim))
    case "strong": style.isBold = true
    case "emph": style.isItalic = true
    case "strikethrough": style.isStruck = true
    case "code": style.color = Style.warning.color
    case "link", "image": style.isUnderlined = true
    default: break
    }
    let text = string(cmark_node_get_literal(node)).shownLines.joined(separator: " ")
    if !text.isEmpty { lines[lines.count - 1].append(Span(text, style)) }
    for child in children(of: node) { append(child, style, depth: depth + 1, to: &lines) }
    // A terminal has no hover, so the address is shown, unless the text is the address.
    let (url, shown) = (string(cmark_node_get_url(node)), lines.last?.last?.text ?? "")
    guard !url.isEmpty, ![shown, "mailto:\(shown)", "http://\(shown)"].contains(url) else { return }
    lines[lines.count - 1].append(Span(url.hasPrefix("file:") ? " (attached)" : " (\(url))", .dim))
  }
}
