import LiftboardCore

/// A first pass over a sheet, which gathers what is needed to read each row.
struct SheetPrescan {
  struct Card {
    let list: String
    let isArchived: Bool
    fileprivate let parentKey: String?
    /// The card above that its level or its parent's title points to.
    fileprivate let parentAbove: Int?
    fileprivate let level: JiraColumns.Level?
  }

  private(set) var dates = DateEvidence()
  /// The names behind Jira's account ids, which are all that its comments give.
  private(set) var accounts: [String: String] = [:]
  /// In the order of the rows.
  private(set) var cards: [Card] = []
  /// The boards or projects that the rows come from.
  private(set) var boardTitles: Set<String> = []
  private(set) var hasSections = false
  /// The cells of people in a card's further rows, by its id.
  private(set) var furtherAssignees: [String: [String]] = [:]

  /// For the due dates that have a zone, whether they are midnight in it.
  private var midnights: Set<Bool> = []
  private var cardsByKey: [String: Int] = [:]
  private var firstByTitle: [String: Int] = [:]
  private var lastByTitle: [String: Int] = [:]
  /// The cards that a deeper one could go under, the outermost first.
  private var open: [(card: Int, level: Int)] = []

  init(_ rows: SheetRows) throws(ImportError) {
    var (rows, isEmpty) = (rows, true)
    while let row = try rows.next() {
      isEmpty = false
      switch row.kind {
      case .card(let level): try survey(row, level: level)
      case .section: (hasSections, open) = (true, [])
      case .copy(let id): furtherAssignees[id, default: []] += row.values(of: .assignees)
      case .note, .totals: break
      }
    }
    if isEmpty { throw .noRows }
  }

  /// If so, the due times stand for whole days.
  var hasOnlyMidnights: Bool { midnights.count == 1 && midnights.contains(true) }

  /// The number of the card that this one is under: by its key, or else the nearest above with that
  /// title, or else the first below, or else by a number in what names it.
  func parent(of number: Int) -> Int? {
    let card = cards[number]
    let named = card.parentKey.flatMap { cardsByKey[$0] ?? cardsByKey[SheetRow.plain($0)] }
    guard card.level != .standard, card.level != .epic,
      let parent = named ?? card.parentAbove ?? card.parentKey.flatMap(firstCard),
      !card.isArchived || cards[parent].isArchived,
      card.level != .unknown || cards[parent].level != .epic
    else { return nil }
    return parent
  }

  /// Whether it should be under another card, and cannot be.
  func isOrphan(_ number: Int) -> Bool {
    cards[number].parentKey != nil && [nil, .subtask].contains(cards[number].level)
      && parent(of: number) == nil
  }

  /// Whether it is a subtask for which the sheet names no parent.
  func lacksParent(_ number: Int) -> Bool {
    cards[number].level == .subtask && cards[number].parentKey == nil
  }

  private func firstCard(named name: String) -> Int? {
    firstByTitle[name.folded] ?? SheetRow.number(in: name).flatMap { cardsByKey[$0] }
  }

  private mutating func survey(_ row: SheetRow, level: Int?) throws(ImportError) {
    guard cards.count < Limits.boardItems else { throw .tooManyItems }
    if let date = DateRange(row[.due])?.end {
      dates.weigh(date, writtenAs: row[.due], in: row.columns.name(of: .due))
      if date.time?.offset != nil { midnights.insert(date.isZonedMidnight) }
    }
    for (text, date) in CellEntry.comments(in: row).compactMap(\.date) {
      dates.weigh(date, writtenAs: text, in: "Comment")
    }
    for column in row.columns.otherDates.prefix(3) { dates.consult(row[column]) }
    if let jira = row.columns.jira { surveyAccounts(row, jira) }
    if let title = row[.boardTitle].nonBlank { boardTitles.insert(title) }

    let parentKey = row.parentKey
    var parentAbove = parentKey.flatMap { lastByTitle[$0.folded] }
    if let level {
      while open.last?.level ?? .min >= level, !open.isEmpty { open.removeLast() }
      parentAbove = open.last?.card
      open.append((cards.count, level))
    }
    if !row.columns[.parent].isEmpty { index(row) }
    cards.append(
      Card(
        list: row[.list], isArchived: row.isSet(.archived), parentKey: parentKey,
        parentAbove: parentAbove, level: row.columns.jira?.level(of: row)))
  }

  private mutating func index(_ row: SheetRow) {
    for key in row.keys {
      for key in [key, SheetRow.plain(key)] where cardsByKey[key] == nil {
        cardsByKey[key] = cards.count
      }
    }
    let title = row[.title].folded
    if firstByTitle[title] == nil { firstByTitle[title] = cards.count }
    lastByTitle[title] = cards.count
  }

  private mutating func surveyAccounts(_ row: SheetRow, _ jira: JiraColumns) {
    for (name, id) in jira.accounts.prefix(while: { $0.id < row.cells.count }) {
      if let id = row[id].nonBlank, let name = row[name].nonBlank { accounts[id] = name }
    }
  }
}
