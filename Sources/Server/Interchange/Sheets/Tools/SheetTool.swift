/// What is known about the sheets that one tool exports. `SheetTool+Table.swift` has them all.
struct SheetTool: Sendable {
  var format = ImportReport.Format.csv
  /// Its sheet has at least one heading of each group.
  var marks: [Keywords] = []
  /// How the addresses in its column `URL` begin, where anyone might have chosen its headings.
  var linkPrefix: String?
  /// The headings of each role, where the usual ones would be wrong or missing.
  var headings: KeyValuePairs<ColumnRole, Keywords> = [:]

  /// Whether the usual headings fill the roles that it does not name.
  var takesOtherHeadings = true
  /// Whether its names and times mean just what they say, so that nothing is guessed about them.
  var isExact = false
  /// Whether its lists are states of a workflow. They are put in order, and the last ones are done.
  var hasWorkflow = false
  /// Whether rows of their own name its lists.
  var hasSections = false
  /// Whether the header comes again under the name of each list.
  var isGrouped = false
  /// Values of the `done` column that mean yes, besides the usual ones.
  var doneValues: [String] = []
  /// Whether words such as `@home` in a title are labels, and `Ana (1234)` is Ana.
  var hasInlineMarks = false
  /// Whether an empty cell under “Due Date” says “No due date”.
  var hasPlaceholders = false
  /// Whether comments, attachments and checklists are JSON, and a description's line ends are `\n`.
  var hasJSONCells = false
  /// The keyword of a column of ids, if one card can have several rows, each with some of its people.
  var repeatedID: String?
  /// Whether a due date is always a whole day, though it is written as an instant.
  var hasWholeDays = false
  /// The marks of an open and of a done subcard on a line of the description.
  var checklistMarks: (open: String, done: String)?
  /// The keyword of a column whose dates have this time where the due date is a whole day.
  var wholeDayMark: (keyword: String, hour: Int)?
  /// Columns of dates that are written as its comments' are, and so help to read them.
  var otherDates: Keywords = ""
  /// The keywords of columns that count what the sheet does not have.
  var tallies: KeyValuePairs<String, ImportWarning> = [:]

  /// Whether a program wrote it, and not a person.
  var isExported: Bool { format != .csv }

  func wrote(_ columns: [ColumnSample], byKeyword: [String: [Int]]) -> Bool {
    guard marks.allSatisfy({ $0.inOrder.contains { byKeyword[$0] != nil } }) else { return false }
    guard let linkPrefix else { return true }
    return byKeyword["url"]?.contains { columns[$0].mostly { $0.hasPrefix(linkPrefix) } } == true
  }
}
