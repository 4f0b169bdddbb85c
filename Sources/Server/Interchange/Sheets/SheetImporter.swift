import LiftboardCore

/// Reads a sheet that has a card in each row.
final class SheetImporter {
  private let builder: BoardBuilder
  private let resolver: NameResolver
  private let columns: Columns
  private let prescan: SheetPrescan
  private let dateOrder: DateOrder
  private var rows: SheetRows

  private var lists: [[String]: ItemID] = [:]
  /// The list that was last named in a row of its own.
  private var section: ItemID?
  /// A container is nil while the card is expected to go under its parent.
  private var cards: [(id: ItemID, container: ItemID?)] = []

  init(_ sheet: Sheet, dateOrder: DateOrder?, builder: BoardBuilder) throws(ImportError) {
    self.builder = builder
    resolver = NameResolver(builder)
    columns = try Columns(of: sheet)
    rows = SheetRows(of: sheet, columns: columns)
    prescan = try SheetPrescan(rows)
    self.dateOrder = prescan.dates.order(chosen: dateOrder, notes: &builder.notes)
    builder.notes.count(.lineAboveHeader, times: sheet.rowsAboveHeader)
  }

  func read() throws(ImportError) -> ImportReport.Format {
    if columns.isTitleGuessed {
      builder.notes.remark(
        "No column is named “Title”, so the titles were taken from \(columns.name(of: .title).quoted)."
      )
    }
    if prescan.boardTitles.count == 1, let title = prescan.boardTitles.first {
      builder.title = title
    }
    while let row = try rows.next() {
      if row.isListHeading { section = try list(of: row) } else { try addCard(row) }
    }
    if rows.endsMidRow {
      builder.notes.remark("The last row stops short. Check that the file was not cut off.")
    }
    try placeCards()
    builder.sortCommentsByTime()
    return switch columns.dialect {
    case .plain: .csv
    case .trello: .trelloCSV
    case .jira: .jiraCSV
    }
  }

  // MARK: Cards

  private func addCard(_ row: SheetRow) throws(ImportError) {
    var draft = try draft(of: row)
    let parent = prescan.parent(of: cards.count)
    if parent == nil {
      draft.custom.append((columns.name(of: .parent), row[.parent]))
      if row.parentKey != nil { builder.notes.count(.noParent) }
    } else if let parent, prescan.cards[parent].list != row[.list] {
      draft.custom.append((columns.name(of: .list), row[.list]))
    }
    let id = try builder.makeCard(draft)
    cards.append((id, parent == nil ? try container(of: row) : nil))

    guard columns.dialect == .jira else { return }
    for comment in row.jiraComments {
      try builder.addComment(
        comment.text, by: comment.author.map { prescan.accounts[$0] ?? $0 },
        at: comment.date.flatMap(WrittenDate.init)?.instant(dateOrder), on: id)
    }
  }

  private func draft(of row: SheetRow) throws(ImportError) -> CardDraft {
    var draft = CardDraft(title: row[.title], description: row[.description])
    func keep(_ role: ColumnRole) { draft.custom.append((columns.name(of: role), row[role])) }

    draft.custom = customFields(of: row)
    draft.setDue(row[.due], order: dateOrder, field: columns.name(of: .due), notes: &builder.notes)
    // A date in the column is when the card was done.
    draft.isDone = BooleanCell(row[.done])?.isSet ?? (WrittenDate(row[.done]) != nil)
    for role in [ColumnRole.done, .archived] where BooleanCell(row[role]) == nil { keep(role) }
    if Attachment.isSafe(row[.url]) { draft.url = row[.url] } else { keep(.url) }
    if prescan.boardTitles.count > 1 { keep(.boardTitle) }

    for cell in row.values(in: columns[.labels]) {
      draft.labels += try resolver.labels(listedIn: cell)
    }
    for cell in row.values(in: columns[.assignees]) {
      // An issue has one assignee, who may be “Doe, Jo”.
      draft.assignees +=
        try columns.dialect == .jira
        ? [resolver.person(named: cell)] : resolver.people(listedIn: cell)
    }
    readDialect(of: row, into: &draft)
    return draft
  }

  private func customFields(of row: SheetRow) -> [(name: String, value: String)] {
    let filled = row.cells.indices.filter { !row.cells[$0].isBlank && columns.isCustomField($0) }
    if filled.contains(where: { columns.name(of: $0) == nil }) { builder.notes.count(.extraCells) }
    return filled.map { (columns.name(of: $0) ?? "Column \($0 + 1)", row.cells[$0]) }
  }

  private func readDialect(of row: SheetRow, into draft: inout CardDraft) {
    switch columns.dialect {
    case .plain:
      break
    case .jira:
      draft.isDone = draft.isDone || row.isResolvedInJira
      draft.attachments = row.jiraAttachments
      builder.notes.count(.linkedUpload, times: draft.attachments.count)
    case .trello:
      func count(_ keyword: String) -> Int { Int(UInt16(row[keyword: keyword]) ?? 0) }
      builder.notes.count(.commentNotInSheet, times: count("commentcount"))
      builder.notes.count(.checklistItemNotInSheet, times: count("checklistitemtotalcount"))
      draft.attachments = Attachment.list(in: row[keyword: "attachmentlinks"])
      builder.notes.count(.linkedUpload, times: draft.attachments.count(where: \.isTrelloUpload))
    }
  }

  // MARK: Places

  private func container(of row: SheetRow) throws(ImportError) -> ItemID {
    let list = row[.list].isBlank ? section : try list(of: row)
    if row.isSet(.archived), !row.isSet(.listArchived) { return .archive }
    if let list { return list }
    if !columns[.list].isEmpty { builder.notes.count(.noList) }
    return try fallbackList()
  }

  private func list(of row: SheetRow) throws(ImportError) -> ItemID {
    try list(titled: row[.list], id: row[.listID], isArchived: row.isSet(.listArchived))
  }

  private func fallbackList() throws(ImportError) -> ItemID {
    try list(
      titled: columns[.list].isEmpty ? BoardBuilder.onlyListTitle : BoardBuilder.strayListTitle)
  }

  private func list(titled title: String, id: String = "", isArchived: Bool = false)
    throws(ImportError) -> ItemID
  {
    let key = [title.folded, id, String(isArchived)]
    if let list = lists[key] { return list }
    let list = try builder.addList(title.trimmed, isArchived: isArchived)
    lists[key] = list
    return list
  }

  /// Places each parent before its subcards, wherever their rows are.
  private func placeCards() throws(ImportError) {
    var subcards: [Int: [Int]] = [:]
    for card in cards.indices {
      if let parent = prescan.parent(of: card) { subcards[parent, default: []].append(card) }
    }

    func placeFamily(of top: Int, in container: ItemID) {
      var pending = [(card: top, container: container)]
      while let (card, container) = pending.popLast() {
        guard builder.board.parent(of: cards[card].id) == nil else { continue }
        builder.place(cards[card].id, in: container)
        pending += (subcards[card] ?? []).reversed().map { ($0, cards[card].id) }
      }
    }

    for (card, (_, container)) in cards.enumerated() {
      if let container { placeFamily(of: card, in: container) }
    }
    // The remaining cards are in a cycle of parents, or under one.
    for card in cards.indices where builder.board.parent(of: cards[card].id) == nil {
      builder.notes.count(.noParent)
      let title = prescan.cards[card].list
      placeFamily(of: card, in: try title.isBlank ? fallbackList() : list(titled: title))
    }
  }
}
