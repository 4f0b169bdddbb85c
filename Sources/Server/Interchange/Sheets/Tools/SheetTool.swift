/// What is known about the sheets that one tool exports. `SheetTool+Table.swift` has them all.
struct SheetTool: Sendable {
  var format = ImportReport.Format.csv
  /// Its sheet has at least one heading of each group. Commas separate the headings of a group.
  var marks: [String] = []
  /// The headings of each role, where the usual ones would be wrong or missing.
  var headings: KeyValuePairs<ColumnRole, String> = [:]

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
  /// The marks of an open and of a done subcard on a line of the description.
  var checklistMarks: (open: String, done: String)?
  /// A column whose dates have this time where the due date is a whole day.
  var wholeDayMark: (heading: String, hour: Int)?
  /// Columns that count what the sheet does not have.
  var tallies: KeyValuePairs<String, ImportWarning> = [:]

  /// Whether a program wrote it, and not a person.
  var isExported: Bool { format != .csv }

  var columns: [(role: ColumnRole, keywords: [String])] { headings.map { ($0, Self.keywords($1)) } }

  func wrote(_ header: [String: [Int]]) -> Bool {
    marks.allSatisfy { Self.keywords($0).contains { header[$0] != nil } }
  }

  static func keywords(_ headings: String) -> [String] {
    headings.split(separator: ",").map { String($0).keyword }
  }
}
