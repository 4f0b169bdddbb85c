import LiftboardCore

/// Writes what is on a board as an outline to read, which ``MarkdownImporter`` also takes.
struct MarkdownExporter {
  private static let roles: [ColumnRole] = [.due, .labels, .assignees, .url]

  let board: Board
  let output: ExportOutput

  func write() async throws {
    try await output.write("# \(InlineMarkdown.escaping(board.title))\n")
    for (list, _) in board.lists(in: .board) {
      try await output.write("\n## \(InlineMarkdown.escaping(board[list]?.title ?? ""))\n")
      if board.cardCount(in: list) > 0 { try await output.write("\n") }
      for (id, depth) in board.cards(under: list) {
        try await write(board[id] ?? Item(), indent: String(repeating: "  ", count: depth))
      }
    }
  }

  private func write(_ card: Item, indent: String) async throws {
    let box = card.isDone ? "[x]" : "[ ]"
    try await output.write("\(indent)- \(box) \(InlineMarkdown.escaping(card.title))")
    try await write(card.text("due") ?? "", named: ColumnRole.due.heading, indent: indent)
    for (field, role) in [(Field.labels, ColumnRole.labels), (.assignees, .assignees)] {
      let names = MemberNames(field, of: card, on: board)
      guard names.count > 0 else { continue }
      try await write(names.part(0), named: role.heading, indent: indent)
      for index in 1..<names.count {
        try await output.write(InlineMarkdown.escaping(names.part(index)))
      }
    }
    try await write(card.text("url") ?? "", named: ColumnRole.url.heading, indent: indent)
    for (name, value) in card.customFields {
      let isTaken = ColumnRole.named(name).map { Self.roles.contains($0.role) } ?? false
      let needsWrapping = isTaken || Columns.fieldName(name) != name
      let heading = needsWrapping ? Columns.heading(forField: name) : name
      try await write(value, named: heading, indent: indent)
    }
    try await output.write("\n")

    // As a quotation, a description's own headings and bullets are not taken for the board's.
    for line in Lines(Array((card.text("description") ?? "").utf8)) {
      try await output.write(
        line.isEmpty ? "\(indent)  >\n" : "\(indent)  > \(String(utf8: line))\n")
    }
  }

  private func write(_ value: String, named name: String, indent: String) async throws {
    guard !value.isBlank else { return }
    // Two spaces end the line before without ending the paragraph.
    try await output.write(
      "  \n\(indent)  **\(InlineMarkdown.escaping(name)):** \(InlineMarkdown.escaping(value))")
  }
}
