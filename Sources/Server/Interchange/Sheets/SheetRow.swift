/// A row whose cells are looked up by their columns' roles.
struct SheetRow {
  let columns: Columns
  let cells: [String]

  subscript(role: ColumnRole) -> String { cell(in: columns[role]) }

  subscript(keyword keyword: String) -> String { cell(in: columns[keyword: keyword]) }

  func isSet(_ role: ColumnRole) -> Bool { BooleanCell(self[role])?.isSet == true }

  /// The values of these columns, without the empty ones.
  func values(in columns: [Int]) -> [String] {
    columns.prefix { $0 < cells.count }.compactMap { cells[$0].nonBlank }
  }

  func values(under keywords: String...) -> [String] {
    keywords.flatMap { values(in: columns[keyword: $0]) }
  }

  /// Whether it names a list and nothing else, as people head a section of a sheet.
  var isListHeading: Bool { !self[.list].isBlank && cells.count { !$0.isBlank } == 1 }

  /// The keys by which other rows may name this one as their parent.
  var keys: [String] {
    values(in: columns[.cardID]) + values(under: "issueid", "issuekey", "taskid", "id", "key")
  }

  /// A Jira epic is a parent too, but its stories belong in the lists of their own statuses.
  var parentKey: String? {
    if columns.dialect == .jira, let type = self[keyword: "issuetype"].keyword.nonBlank {
      guard ["sub", "sous", "unter"].contains(where: type.hasPrefix) else { return nil }
    }
    return self[.parent].trimmed.nonBlank
  }

  private func cell(in columns: [Int]) -> String {
    columns.first.flatMap { $0 < cells.count ? cells[$0] : nil } ?? ""
  }
}
