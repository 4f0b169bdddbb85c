import LiftboardCore

/// Writes what is on a board as an outline to read, which ``MarkdownImporter`` also takes.
struct MarkdownExporter {
  let board: Board

  func bytes(limit: Int) throws(ExportFormat.TooLarge) -> [UInt8] {
    var bytes = Array("# \(InlineMarkdown.escaping(board.title))\n".utf8)
    for list in board.children(of: .board) {
      let cards = board.cards(under: list)
      bytes += "\n## \(InlineMarkdown.escaping(board[list]?.title ?? ""))\n".utf8
      if !cards.isEmpty { bytes.append(.lineFeed) }
      for (id, depth) in cards {
        let indent = String(repeating: "  ", count: depth)
        for line in board[id].map(lines) ?? [] { bytes += "\(indent)\(line)\n".utf8 }
        guard bytes.count <= limit else { throw .init() }
      }
    }
    return bytes
  }

  private func lines(of card: Item) -> [String] {
    let known: [(role: ColumnRole, value: String)] = [
      (.due, card.text("due") ?? ""), (.labels, board.labelList(of: card)),
      (.assignees, board.assigneeList(of: card)), (.url, card.text("url") ?? ""),
    ]
    let custom = card.customFields.map { name, value in
      let isTaken = known.contains { $0.role == ColumnRole.named(name)?.role }
      let needsWrapping = isTaken || Columns.fieldName(name) != name
      return (needsWrapping ? Columns.heading(forField: name) : name, value)
    }
    let details = (known.map { ($0.role.heading, $0.value) } + custom).filter { !$0.1.isBlank }

    var lines = ["- [\(card.isDone ? "x" : " ")] \(InlineMarkdown.escaping(card.title))"]
    for (name, value) in details {
      // Two spaces end a line without ending the paragraph.
      lines[lines.count - 1] += "  "
      lines.append("  **\(InlineMarkdown.escaping(name)):** \(InlineMarkdown.escaping(value))")
    }
    // As a quotation, a description's own headings and bullets are not taken for the board's.
    return lines
      + Lines(Array((card.text("description") ?? "").utf8)).map {
        $0.isEmpty ? "  >" : "  > \(String(utf8: $0))"
      }
  }
}
