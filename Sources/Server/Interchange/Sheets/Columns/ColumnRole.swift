/// What a column of a sheet is taken for.
package enum ColumnRole: Int, CaseIterable, Sendable {
  case title, list, description, due, done, labels, assignees
  /// People whose names have commas in them, as in “Doe, Jo”.
  case assignee
  case url
  case archived, parent, comment, attachment
  case listArchived, listID, cardID, boardTitle
  /// The titles of a card's subcards, and whether each is done, in columns that pair up.
  case subcard, subcardDone
  /// Whether the due date is a whole day.
  case allDay
  /// Whether the row is a `task`, a `section` or a `note`.
  case rowKind
  /// How deep a card is, where 1 is directly in its list.
  case level
  case custom
  case skipped

  /// As a choice and a report spell it.
  package var name: String { Self.names[rawValue] }

  package init?(name: String) {
    guard let index = Self.names.firstIndex(of: name) else { return nil }
    self.init(rawValue: index)
  }

  private static let names = allCases.map { [.url: "link", .skipped: "skip"][$0] ?? "\($0)" }

  /// Whether several columns add up, as Jira's labels do. Otherwise the first with a value counts.
  var isRepeatable: Bool {
    switch self {
    case .labels, .assignees, .assignee, .comment, .attachment, .subcard, .subcardDone, .custom,
      .skipped:
      true
    default: false
    }
  }
}
