import LiftboardCore

/// A sheet's header, with the role of each column.
struct Columns {
  /// The tool that exported the sheet. Trello and Jira have columns of their own.
  enum Dialect {
    case plain, trello, jira
  }

  let dialect: Dialect
  /// Whether a column was taken for the titles, though its heading does not say so.
  private(set) var isTitleGuessed = false

  private let headings: [String]
  private let byKeyword: [String: [Int]]
  private var byRole: [ColumnRole: [Int]] = [:]
  /// The columns that are not custom fields.
  private var spent: Set<Int> = []

  init(of sheet: Sheet) throws(ImportError) {
    let headings = sheet.header.cells.map(FormulaGuard.unguarding)
    let byKeyword = Dictionary(grouping: headings.indices) { headings[$0].keyword }
    func has(_ keywords: String...) -> Bool { keywords.contains { byKeyword[$0] != nil } }
    dialect =
      if has("cardname"), has("listname") {
        .trello
      } else if has("issuekey", "issueid", "issuetype", "vorgangsschlüssel", "workitemkey"),
        has("summary", "zusammenfassung")
      {
        .jira
      } else {
        .plain
      }
    self.headings = headings.map {
      Self.fieldName($0).clipped(toCharacters: Limits.titleCharacters)
    }
    self.byKeyword = byKeyword

    let special = dialect.specialColumns.flatMap { byKeyword[$0] ?? [] }
    spent = Set(special)
    assignRoles(headings)
    if byRole[.title] == nil { try guessTitle(from: sheet.firstRows) }
    spent.formUnion(byRole.values.joined())
  }

  var count: Int { headings.count }

  subscript(role: ColumnRole) -> [Int] { byRole[role] ?? [] }

  subscript(keyword keyword: String) -> [Int] { byKeyword[keyword] ?? [] }

  func isCustomField(_ column: Int) -> Bool { !spent.contains(column) }

  /// Nil for a column without a heading.
  func name(of column: Int) -> String? { column < count ? headings[column].nonBlank : nil }

  func name(of role: ColumnRole) -> String { self[role].first.flatMap(name) ?? role.heading }

  /// The heading that is read back as this custom field, and as nothing else.
  static func heading(forField name: String) -> String {
    let isPlain =
      ColumnRole.named(name) == nil && fieldName(name) == name && !name.isBlank
      && !["issuekey", "issueid", "issuetype"].contains(name.keyword)
    return isPlain ? name : "Custom field (\(name))"
  }

  /// Jira writes a custom field's heading as `Custom field (Story Points)`.
  static func fieldName(_ heading: String) -> String {
    let (opening, scalars) = ("custom field (", heading.unicodeScalars)
    guard String(scalars.prefix(opening.count)).lowercased() == opening, scalars.last == ")" else {
      return heading.trimmed
    }
    return String(scalars.dropFirst(opening.count).dropLast())
  }

  private mutating func assignRoles(_ headings: [String]) {
    var ranks: [ColumnRole: Int] = [:]
    for (column, heading) in headings.enumerated() where !spent.contains(column) {
      guard let (role, rank) = ColumnRole.named(heading) else { continue }
      if rank < ranks[role] ?? .max {
        (ranks[role], byRole[role]) = (rank, [column])
      } else if rank == ranks[role], role.isRepeatable {
        byRole[role]?.append(column)
      }
    }
  }

  /// The first column that has text and no role, or else the description column.
  private mutating func guessTitle(from rows: [CSVReader.Row]) throws(ImportError) {
    guard
      [.list, .assignees, .labels, .done].contains(where: { byRole[$0] != nil }) || byRole.count > 2
    else { throw .noTitleColumn }
    let taken = spent.union(byRole.values.joined())
    let wordy = headings.indices.first { column in
      !taken.contains(column) && rows.contains { $0[column].count(where: \.isLetter) > 3 }
    }
    guard let column = wordy ?? byRole.removeValue(forKey: .description)?.first else {
      throw .noTitleColumn
    }
    (isTitleGuessed, byRole[.title]) = (true, [column])
  }
}

extension Columns.Dialect {
  /// The keywords of the columns that have no role, and are no custom fields either.
  fileprivate var specialColumns: [String] {
    switch self {
    case .plain: []
    case .jira: ["comment", "kommentar", "attachment", "anhang"]
    case .trello:
      [
        "boardid", "attachmentcount", "attachmentlinks", "commentcount", "checklistitemtotalcount",
        "checklistitemcompletedcount",
      ]
    }
  }
}
