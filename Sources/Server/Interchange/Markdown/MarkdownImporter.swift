import LiftboardCore
import LiftboardJSON

/// Reads headings as lists, bullets as cards, and the text under a bullet as its description.
struct MarkdownImporter {
  /// A card whose description may continue on the next line.
  private struct OpenCard {
    var draft: CardDraft
    /// A parent's is lower than its children's. A heading's is negative, and a bullet's is its indent.
    let rank: Int
    /// The column that its text begins in.
    let margin: Int
    var details: [(name: String, value: String)] = []
    var text: [UInt8] = []
    /// Whether all of the text so far is one quotation.
    var isQuoted = true
  }

  private let builder: BoardBuilder
  private let resolver: NameResolver
  private let dateOrder: DateOrder
  private var list: ItemID?
  private var onlyListTitle = BoardBuilder.onlyListTitle
  private var open: OpenCard?
  /// In Obsidian's Kanban, a rule stands before the heading of the archive.
  private var followsRule = false
  /// The cards that a further one could go under, the outermost first.
  private var parents: [(id: ItemID, rank: Int)] = []

  static func read(_ document: MarkdownDocument, dateOrder: DateOrder?, into builder: BoardBuilder)
    throws(ImportError)
  {
    var dates = DateEvidence()
    for line in document {
      if let kanban = document.kanban, line.kind == .bullet {
        dates.weigh(ObsidianKanban.Card(line.content, on: kanban).date, in: ColumnRole.due.heading)
      }
      guard let (name, value) = detail(in: line), ColumnRole.named(name)?.role == .due else {
        continue
      }
      dates.weigh(value, in: ColumnRole.due.heading)
    }
    var importer = MarkdownImporter(
      builder: builder, resolver: NameResolver(builder, colorsLabels: document.kanban != nil),
      dateOrder: dates.order(chosen: dateOrder ?? document.kanban?.dateOrder, builder: builder))
    try importer.read(document)
  }

  private init(builder: BoardBuilder, resolver: NameResolver, dateOrder: DateOrder) {
    self.builder = builder
    self.resolver = resolver
    self.dateOrder = dateOrder
  }

  private mutating func read(_ document: MarkdownDocument) throws(ImportError) {
    var (awaitsTitle, followsBlank) = (document.hasTitle, false)
    for line in document {
      if let kanban = document.kanban, try read(line, of: kanban) { continue }
      // A bullet ends at a paragraph that is not indented.
      let leavesBullet = followsBlank && line.kind == .text && line.indent == 0 && open?.margin != 0
      if line.isStructure || leavesBullet { try closeCard() }
      followsBlank = line.kind == .blank
      switch line.kind {
      case .heading where awaitsTitle:
        builder.title = InlineMarkdown.unescaping(line.content)
        awaitsTitle = false
        if !document.hasLists { onlyListTitle = builder.title }
      case .heading(document.listLevel):
        list = try builder.addList(Self.draft(titled: line.content).title)
        parents = []
      case .heading(let level):
        open = OpenCard(draft: Self.draft(titled: line.content), rank: level - 7, margin: 0)
      case .bullet where !line.content.isEmpty:
        let margin =
          line.indent + line.content.startIndex - line.whole.drop(while: \.isBlank).startIndex
        open = OpenCard(draft: Self.draft(titled: line.content), rank: line.indent, margin: margin)
      case .text, .blank:
        addText(line)
      default:
        break
      }
    }
    try closeCard()
  }

  /// Reads what Obsidian's Kanban adds to Markdown. False if the line is to be read as usual.
  private mutating func read(_ line: MarkdownLine, of kanban: ObsidianKanban) throws(ImportError)
    -> Bool
  {
    switch line.kind {
    case .rule where line.indent == 0:
      followsRule = true
    case .heading:
      try closeCard()
      let (title, limit) = ObsidianKanban.lane(line.content)
      list = followsRule ? .archive : try builder.addList(title, limit: limit)
      (parents, followsRule) = ([], false)
    case .text where open == nil && InlineMarkdown.unwrapping(line.content, "**") != nil:
      // “**Complete**”, in the reader's language, marks a list that ticks off its cards.
      if let list, list != .archive {
        builder.update(list, ["onEnter": .object(["fields": .object(["done": true])])])
      }
    case .bullet where line.indent == 0:
      try closeCard()
      let card = ObsidianKanban.Card(line.content, on: kanban)
      var draft = Self.draft(titled: card.title[...])
      draft.setDue(card.date, order: dateOrder, notes: &builder.notes)
      for tag in card.tags { draft.labels.append(try resolver.label(named: tag, color: nil)) }
      open = OpenCard(draft: draft, rank: 0, margin: 4, text: card.text, isQuoted: false)
      followsRule = false
    default:
      return false
    }
    return true
  }

  private static func draft(titled markdown: ArraySlice<UInt8>) -> CardDraft {
    var (title, draft) = (markdown, CardDraft(title: ""))
    if let box = ["[ ]", "[x]", "[X]"].first(where: { title.starts(with: $0.utf8) }),
      title.dropFirst(3).first?.isBlank ?? true
    {
      (draft.isDone, title) = (box != "[ ]", title.dropFirst(3).drop(while: \.isBlank))
    }
    if let struck = InlineMarkdown.unwrapping(title, "~~") {
      (draft.isDone, title) = (true, struck)
    }
    title = InlineMarkdown.unwrapping(title, "**") ?? title
    if let link = InlineMarkdown.link(title) { (title, draft.url) = link }
    draft.title = InlineMarkdown.unescaping(title)
    return draft
  }

  /// Reads `**Name:** value`.
  private static func detail(in line: MarkdownLine) -> (name: String, value: String)? {
    let content = line.content
    guard line.kind == .text, content.starts(with: "**".utf8),
      let end = content.indices.first(where: { content[$0...].starts(with: ":** ".utf8) })
    else { return nil }
    return (
      InlineMarkdown.unescaping(content[..<end].dropFirst(2)),
      InlineMarkdown.unescaping(content[end...].dropFirst(4))
    )
  }

  private mutating func addText(_ line: MarkdownLine) {
    guard var card = open.take() else {
      if line.kind == .text { builder.notes.count(.looseText, example: String(utf8: line.content)) }
      return
    }
    defer { open = card }
    if card.text.isEmpty {
      if line.kind == .blank { return }
      if card.details.count <= Limits.setMembers, let detail = Self.detail(in: line) {
        return card.details.append(detail)
      }
    }
    card.isQuoted =
      card.isQuoted && (line.kind == .blank || line.content.first == UInt8(ascii: ">"))
    card.text += line.whole.dropFirst(line.whole.prefix(card.margin).prefix(while: \.isBlank).count)
    card.text.append(.lineFeed)
  }

  private mutating func closeCard() throws(ImportError) {
    guard var card = open.take() else { return }
    while card.text.last?.isWhitespace == true { card.text.removeLast() }
    card.draft.description = String(utf8: card.isQuoted ? Self.unquoting(card.text) : card.text)
    for (name, value) in card.details {
      switch ColumnRole.named(name)?.role {
      case .due?: card.draft.setDue(value, order: dateOrder, field: name, notes: &builder.notes)
      case .labels?: card.draft.labels += try resolver.labels(listedIn: value)
      case .assignees?: card.draft.assignees += try resolver.people(listedIn: value)
      case .url? where Attachment.isSafe(value): card.draft.url = value
      default: card.draft.custom.append((Columns.fieldName(name), value))
      }
    }

    // One extra space of indent is taken as a typo, and not as nesting.
    while let parent = parents.last, parent.rank + (parent.rank < 0 ? 0 : 1) >= card.rank {
      parents.removeLast()
    }
    let id = try builder.makeCard(card.draft)
    let container = if let parent = parents.last { parent.id } else { try currentList() }
    builder.place(id, in: container)
    parents.append((id, card.rank))
  }

  private static func unquoting(_ text: [UInt8]) -> [UInt8] {
    let lines = Lines(text).lazy.map { line in
      let quoted = line.drop(while: \.isBlank).dropFirst()
      return quoted.first == .space ? quoted.dropFirst() : quoted
    }
    return Array(lines.joined(separator: [.lineFeed]))
  }

  private mutating func currentList() throws(ImportError) -> ItemID {
    if let list { return list }
    let list = try builder.addList(onlyListTitle)
    self.list = list
    return list
  }
}
