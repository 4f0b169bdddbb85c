import LiftboardCore

/// Reads a sheet that has a card in each row.
final class SheetImporter {
  private struct ListKey: Hashable {
    let title: String
    let id: String
    let isArchived: Bool
  }

  private let builder: BoardBuilder
  private let columns: Columns
  private let prescan: SheetPrescan
  private let reader: SheetRowReader
  private var rows: SheetRows

  private var lists: [ListKey: ItemID] = [:]
  /// The stage that Jira gives each list, and whether all of its cards are done.
  private var progress: [ItemID: (stage: WorkStage?, isDone: Bool)] = [:]
  /// The list that was last named in a row of its own.
  private var section: ItemID?
  /// A container is nil while the card is expected to go under its parent.
  private var cards: [(id: ItemID, container: ItemID?)] = []
  /// The subcards that are inside their card's row.
  private var checklists: [(id: ItemID, card: ItemID)] = []

  init(_ sheet: Sheet, options: ImportOptions, builder: BoardBuilder) throws(ImportError) {
    self.builder = builder
    columns = try Columns(of: sheet, choices: options.columns)
    builder.reading.columns = columns.described
    guard !columns[.title].isEmpty else { throw .noTitleColumn }
    rows = SheetRows(of: sheet, columns: columns)
    prescan = try SheetPrescan(rows)
    reader = SheetRowReader(
      builder: builder,
      resolver: NameResolver(
        builder, colorsLabels: columns.tool.isExported && !columns.tool.isExact),
      columns: columns, prescan: prescan,
      dateOrder: prescan.dates.order(
        chosen: options.dateOrder, customary: columns.customaryOrder, builder: builder))

    var above = sheet.rowsAbove[...]
    if columns.tool.isGrouped {
      above = above.dropLast()
      builder.title = above.popFirst()?.cells.first { !$0.isBlank } ?? ""
    }
    builder.notes.count(.lineAboveHeader, times: above.count)
    if prescan.boardTitles.count == 1, let title = prescan.boardTitles.first {
      builder.title = title
    }
  }

  func read() throws(ImportError) -> ImportReport.Format {
    columns.explain(hasSections: prescan.hasSections, to: &builder.notes)
    while let row = try rows.next() {
      switch row.kind {
      case .card: try addCard(row)
      case .section(let title):
        section = try list(titled: title, id: row[.listID], isArchived: row.isSet(.listArchived))
      case .note: try addNote(row)
      case .totals: builder.notes.count(.summaryRow)
      case .copy: builder.notes.count(.repeatedRow)
      }
    }
    if rows.endsMidRow {
      builder.notes.remark("The last row stops short. Check that the file was not cut off.")
    }
    try placeCards()
    if columns.tool.hasWorkflow { orderLists() }
    builder.sortCommentsByTime()
    return columns.tool.format
  }

  // MARK: Cards

  private func addCard(_ row: SheetRow) throws(ImportError) {
    var (draft, subcards) = try reader.read(row)
    let parent = prescan.parent(of: cards.count)
    if parent == nil, row.parentKey != nil {
      draft.custom.append((columns.name(of: .parent), row[.parent]))
      if prescan.isOrphan(cards.count) { builder.notes.count(.noParent) }
    } else if let parent, prescan.cards[parent].list != row[.list] {
      draft.custom.append((columns.name(of: .list), row[.list]))
    }
    if prescan.lacksParent(cards.count) { builder.notes.count(.parentNotInSheet) }
    let id = try builder.makeCard(draft)
    let container = parent == nil ? try container(of: row) : nil
    cards.append((id, container))
    if let container, columns.tool.hasWorkflow {
      progress[container] = (
        columns.jira?.stage(of: row), draft.isDone && progress[container]?.isDone != false
      )
    }
    for subcard in subcards { checklists.append((try builder.makeCard(subcard), id)) }
    for comment in CellEntry.comments(in: row) {
      try addComment(comment.text, by: comment.author, at: comment.date?.value, on: id)
    }
  }

  private func addNote(_ row: SheetRow) throws(ImportError) {
    guard let card = cards.last else { return builder.notes.count(.strayComment) }
    try addComment(row[.title], by: row[keyword: "author"], at: WrittenDate(row[.due]), on: card.id)
  }

  private func addComment(
    _ text: String, by author: String?, at date: WrittenDate?, on card: ItemID
  )
    throws(ImportError)
  {
    try builder.addComment(
      text, by: author.map(reader.name(ofPerson:)),
      at: date?.instant(reader.dateOrder), on: card)
  }

  // MARK: Places

  private func container(of row: SheetRow) throws(ImportError) -> ItemID {
    let list =
      row[.list].isBlank
      ? section
      : try list(titled: row[.list], id: row[.listID], isArchived: row.isSet(.listArchived))
    if row.isSet(.archived), !row.isSet(.listArchived) { return .archive }
    if let list { return list }
    if !columns[.list].isEmpty { builder.notes.count(.noList) }
    return try fallbackList()
  }

  private func fallbackList() throws(ImportError) -> ItemID {
    let hasLists = !columns[.list].isEmpty || prescan.hasSections
    return try list(titled: hasLists ? BoardBuilder.strayListTitle : BoardBuilder.onlyListTitle)
  }

  private func list(titled title: String, id: String = "", isArchived: Bool = false)
    throws(ImportError) -> ItemID
  {
    let title = columns.tool.isExact ? title : NameCell.withoutPageLink(title)
    let key = ListKey(title: title.folded, id: id, isArchived: isArchived)
    if let list = lists[key] { return list }
    let list = try builder.addList(title.trimmed, isArchived: isArchived)
    lists[key] = list
    return list
  }

  private func placeCards() throws(ImportError) {
    try builder.placeFamilies(cards.indices.map { (cards[$0].id, prescan.parent(of: $0)) }) {
      card throws(ImportError) in
      if let container = cards[card].container { return container }
      let title = prescan.cards[card].list
      return try title.isBlank ? fallbackList() : list(titled: title)
    }
    for (id, card) in checklists { builder.place(id, in: card) }
  }

  /// An export's rows are in no order of their statuses. A status of the team's own is taken to be
  /// under way, unless all of its cards are done.
  private func orderLists() {
    let ranked = builder.board.children(of: .board).map { list in
      let title = builder.board[list]?.title ?? ""
      let named = title == BoardBuilder.strayListTitle ? .backlog : WorkStage(title)
      // “Finished” comes before “accepted” where only the latter's cards are done.
      let isEarly = named == .done && progress[list]?.isDone == false
      let stage =
        isEarly
        ? .doing
        : named ?? progress[list]?.stage ?? (progress[list]?.isDone == true ? .done : .doing)
      return (list: list, rank: stage.rawValue * 2 + (named == nil || isEarly ? 1 : 0))
    }
    builder.reorder(lists: ranked.sorted { $0.rank < $1.rank }.map(\.list))
  }
}
