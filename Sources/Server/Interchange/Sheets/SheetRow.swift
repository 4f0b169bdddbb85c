/// A row whose cells are looked up by their columns' roles.
struct SheetRow {
  enum Kind: Equatable {
    /// A level is 1 directly in a list. Nil if the sheet has no levels.
    case card(level: Int?)
    /// It names the list of the rows below it.
    case section(String)
    /// A comment on the card above it.
    case note
    case totals
    /// A further row for the card with this id.
    case copy(id: String)
  }

  let columns: Columns
  var cells: [String]
  var kind = Kind.card(level: nil)
  /// Values under headings that the sheet's own header lacks.
  var extras: [(name: String, value: String)] = []

  subscript(column: Int) -> String { column < cells.count ? cells[column] : "" }

  subscript(role: ColumnRole) -> String { column(for: role).map { cells[$0] } ?? "" }

  subscript(keyword keyword: String) -> String {
    columns[keyword: keyword].first.map { self[$0] } ?? ""
  }

  /// The first of a role's columns that has a value.
  func column(for role: ColumnRole) -> Int? {
    columns[role].prefix(8).first { !self[$0].isBlank }
  }

  /// A date is a yes too: it says when.
  func isSet(_ role: ColumnRole) -> Bool {
    guard case let cell = self[role], !cell.isEmpty else { return false }
    return BooleanCell(cell)?.isSet ?? (WrittenDate(cell) != nil)
  }

  /// The values of a role's columns, without the empty ones.
  func values(of role: ColumnRole) -> [String] {
    // A short row must not cost as much as a wide header.
    guard columns[role].count > cells.count else {
      return columns[role].compactMap { self[$0].nonBlank }
    }
    return cells.indices.filter { columns.role(of: $0) == role }.compactMap { cells[$0].nonBlank }
  }

  /// Nil unless the cell is JSON from a tool that writes it.
  func json(in cell: String) -> JSONView? {
    columns.tool.hasJSONCells ? try? JSONView(checking: Array(cell.utf8)) : nil
  }

  /// In a sheet with the columns Task and Subtask, a row with no task is a subtask of the one above.
  mutating func placeSubtask() {
    kind = .card(level: 1)
    guard self[.title].isBlank, let subtask = column(for: .subcard),
      let title = columns[.title].first,
      title < cells.count
    else { return }
    cells.swapAt(title, subtask)
    kind = .card(level: 2)
  }

  /// The name of the column that has this row's value for a role.
  func heading(of role: ColumnRole) -> String {
    column(for: role).flatMap(columns.name) ?? columns.name(of: role)
  }

  /// The keys by which other rows may name this one as their parent.
  var keys: [String] { columns.keys.prefix(16).map { self[$0] }.filter { !$0.isEmpty } }

  /// A spreadsheet may have saved an id and the parent that names it in different formats.
  static func plain(_ key: String) -> String { key.wholeNumber.map { String($0) } ?? key }

  /// The `12` of `#12`, or of `Feature #12: Light the hall`.
  static func number(in reference: String) -> String? {
    let rest = reference.utf8.prefix(64).drop { $0 != UInt8(ascii: "#") }.dropFirst()
    return String(utf8: rest.prefix(while: \.isDigit)).nonBlank
  }

  var parentKey: String? {
    let key = self[.parent].trimmed
    guard !columns.tool.isExact else { return key.nonBlank }
    return key == "null" ? nil : NameCell.withoutPageLink(key).nonBlank
  }
}
