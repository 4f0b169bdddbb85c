import LiftboardCore

/// A first pass over a sheet, which gathers what is needed to read each row.
struct SheetPrescan {
  private(set) var dates = DateEvidence()
  /// The names behind Jira's account ids, which are all that its comments give.
  private(set) var accounts: [String: String] = [:]
  /// For each card, in the order of the rows.
  private(set) var cards: [(list: String, parentKey: String?, isArchived: Bool)] = []
  /// The boards or projects that the rows come from.
  private(set) var boardTitles: Set<String> = []
  private var cardsByKey: [String: Int] = [:]
  private var cardsByTitle: [String: Int] = [:]

  init(_ rows: SheetRows) throws(ImportError) {
    var (rows, isEmpty) = (rows, true)
    while let row = try rows.next() {
      isEmpty = false
      guard !row.isListHeading else { continue }
      guard cards.count < Limits.boardItems else { throw .tooManyItems }
      dates.weigh(row[.due], in: row.columns.name(of: .due))
      if row.columns.dialect == .jira { surveyIssue(row) }
      if !row.columns[.parent].isEmpty { index(row) }
      if let title = row[.boardTitle].nonBlank { boardTitles.insert(title) }
      cards.append((row[.list], row.parentKey, row.isSet(.archived)))
    }
    if isEmpty { throw .noRows }
  }

  /// The number of the card that this one names as its parent, by its key or else its title.
  func parent(of card: Int) -> Int? {
    let parent = cards[card].parentKey.flatMap { cardsByKey[$0] ?? cardsByTitle[$0.folded] }
    return parent.flatMap { cards[card].isArchived && !cards[$0].isArchived ? nil : $0 }
  }

  private mutating func index(_ row: SheetRow) {
    for key in row.keys where cardsByKey[key] == nil { cardsByKey[key] = cards.count }
    let title = row[.title].folded
    if cardsByTitle[title] == nil { cardsByTitle[title] = cards.count }
  }

  /// Jira writes every date in a file the same way.
  private mutating func surveyIssue(_ row: SheetRow) {
    for date in row.values(under: "created", "updated", "resolved") { dates.consult(date) }
    for comment in row.jiraComments { dates.weigh(comment.date ?? "", in: "Comment") }
    for role in ["assignee", "reporter", "creator"] {
      guard let id = row[keyword: role + "id"].nonBlank else { continue }
      accounts[id] = row[keyword: role].nonBlank ?? accounts[id]
    }
  }
}
