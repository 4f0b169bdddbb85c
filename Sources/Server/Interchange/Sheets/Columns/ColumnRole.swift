/// What a column of a sheet is taken for.
package enum ColumnRole: String, CaseIterable, Sendable {
  case title, list, description, due, done, labels, assignees
  /// People whose names have commas in them, as in “Doe, Jo”.
  case assignee
  case url = "link"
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
  case skipped = "skip"

  /// Whether several columns add up, as Jira's labels do. Otherwise the first with a value counts.
  var isRepeatable: Bool {
    [
      .labels, .assignees, .assignee, .comment, .attachment, .subcard, .subcardDone, .custom,
      .skipped,
    ]
    .contains(self)
  }
}
