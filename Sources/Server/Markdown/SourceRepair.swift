import CMarkdown
import LiftboardCommonMark

/// Escapes the parts of a text that Markdown would drop: footnotes, which it reads as definitions of
/// links; definitions that no link uses; and a table's cells beyond its header.
struct SourceRepair {
  private static let backslash = UInt8(ascii: "\\")

  /// The text to parse instead, or nil if nothing would be dropped.
  private(set) var text: [UInt8]?
  /// The normalized labels of the footnotes.
  private(set) var footnoteLabels: Set<String> = []

  private var lines: [ArraySlice<UInt8>]
  private var isChanged = false

  init(of source: [UInt8], parsedAs document: Document) {
    lines = Self.lines(of: source)
    var isVerbatim = [Bool](repeating: false, count: lines.count)
    document.forEachNode { node in
      let first = Int(cmark_node_get_start_line(node)) - 1
      switch String(cString: cmark_node_get_type_string(node)) {
      case "code_block", "html_block":
        // The line on which a block is said to end may be the one after it.
        let isFenced = Self.isFenced(node)
        let count = [UInt8](cString: cmark_node_get_literal(node)).count { $0 == 0x0A }
        for line in (first..<first + count + (isFenced ? 1 : 0)).clamped(to: lines.indices) {
          isVerbatim[line] = true
        }
      case "table_row" where lines.indices.contains(first):
        let columns = cmark_gfm_extensions_get_table_columns(cmark_node_parent(node))
        joinExtraCells(inLine: first, columns: Int(columns))
      default:
        break
      }
    }
    escapeDefinitions(in: source, skipping: isVerbatim)
    if isChanged { text = Array(lines.joined(separator: [0x0A])) }
  }

  /// Escapes the pipes between the last column's cell and any after it.
  private mutating func joinExtraCells(inLine number: Int, columns: Int) {
    let line = lines[number]
    let start = line.firstIndex { !" \t>".utf8.contains($0) } ?? line.endIndex
    let end = line.lastIndex { $0 > 0x20 } ?? line.startIndex
    var (repaired, separators) = ([UInt8](), 0)
    for index in line.indices {
      if line[index] == UInt8(ascii: "|"), index > start, index < end,
        line[index - 1] != Self.backslash
      {
        separators += 1
        if separators >= columns { repaired.append(Self.backslash) }
      }
      repaired.append(line[index])
    }
    if separators >= columns { replaceLine(number, with: repaired) }
  }

  private mutating func escapeDefinitions(in source: [UInt8], skipping isVerbatim: [Bool]) {
    let definitions = lines.indices.compactMap { number in
      isVerbatim[number] ? nil : Self.definition(in: lines[number]).map { (number, $0) }
    }
    guard !definitions.isEmpty else { return }
    var uses: [String: Int] = [:]
    for label in BracketedLabel.all(in: source[...]) { uses[label.normalized, default: 0] += 1 }
    for (_, label) in definitions { uses[label.normalized, default: 0] -= 1 }

    var lastEscaped: Int?
    for (number, label) in definitions {
      let line = lines[number]
      let isFootnote = line[label.range.lowerBound + 1] == UInt8(ascii: "^")
      if isFootnote { footnoteLabels.insert(label.normalized) }
      if isFootnote || uses[label.normalized, default: 0] <= 0 {
        let start = label.range.lowerBound
        replaceLine(number, with: Array(line[..<start]) + [Self.backslash] + line[start...])
        lastEscaped = number
      } else if lastEscaped == number - 1 {
        // The line before is now a paragraph, which a definition cannot interrupt.
        replaceLine(number, with: [0x0A] + line)
      }
    }
  }

  private mutating func replaceLine(_ number: Int, with line: [UInt8]) {
    lines[number] = line[...]
    isChanged = true
  }

  /// The label, if the line is `[label]:…` after any marks of quotes, lists and tasks.
  private static func definition(in line: ArraySlice<UInt8>) -> BracketedLabel? {
    var rest = line.drop(while: " \t>-+*.)0123456789".utf8.contains)
    if ["[ ] ", "[x] ", "[X] "].contains(where: { rest.starts(with: $0.utf8) }) {
      rest = rest.dropFirst(4).drop { $0 == 0x20 }
    }
    guard rest.first == UInt8(ascii: "["), let label = BracketedLabel.all(in: rest).first,
      label.range.lowerBound == rest.startIndex,
      rest[label.range.upperBound...].first == UInt8(ascii: ":")
    else { return nil }
    return label
  }

  private static func isFenced(_ node: Document.Node) -> Bool {
    var (length, offset, character) = (Int32(0), Int32(0), CChar(0))
    return cmark_node_get_fenced(node, &length, &offset, &character) != 0
  }

  /// Split as cmark does, at LF, CR LF or CR.
  private static func lines(of text: [UInt8]) -> [ArraySlice<UInt8>] {
    text.split(separator: 0x0A, omittingEmptySubsequences: false).flatMap { line in
      line.dropLast(line.last == 0x0D ? 1 : 0).split(
        separator: 0x0D, omittingEmptySubsequences: false)
    }
  }
}
