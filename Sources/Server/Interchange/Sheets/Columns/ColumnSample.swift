/// The heading and the first values of a column, by which it is judged.
struct ColumnSample {
  private static let rowLimit = 1000
  private static let valueLimit = 40
  private static let cellLimit = 1 << 20

  let heading: String
  let keyword: String
  /// The role that its heading suggests.
  let suggestion: ColumnRole.Match?
  /// Without the empty cells.
  private(set) var values: [String] = []
  /// The share of rows that have a value.
  private(set) var fill = 0.0
  /// A bit for each of the first 64 rows that has a value.
  private(set) var filledRows: UInt64 = 0
  private var hasVariety = false

  private init(heading cell: String) {
    heading = FormulaGuard.unguarding(cell)
    keyword = heading.keyword
    suggestion = ColumnRole.suggested(by: heading, keyword: keyword)
  }

  /// One for each heading. An error ends the sample, and is thrown when the rows are read.
  static func all(of sheet: Sheet) -> [ColumnSample] {
    var samples = sheet.header.cells.map(ColumnSample.init)
    var (reader, rows, cells) = (sheet.body, 0, 0)
    while rows < rowLimit, cells < cellLimit, let row = try? reader.next() {
      cells += row.cells.count
      guard !row.repeats(sheet.header) else { continue }
      rows += 1
      for (column, cell) in zip(samples.indices, row.cells) where !cell.isBlank {
        samples[column].add(cell.clipped(toBytes: 400))
        samples[column].filledRows |= 1 << (rows - 1)
      }
    }
    for column in samples.indices { samples[column].fill /= Double(max(rows, 1)) }
    return samples
  }

  private mutating func add(_ value: String) {
    fill += 1
    hasVariety = hasVariety || value != values.first ?? value
    if values.count < Self.valueLimit { values.append(value) }
  }

  /// Whether it is one value again and again.
  var isConstant: Bool { values.count > 1 && !hasVariety }

  /// Whether every row has a value of its own.
  var isUnique: Bool { fill == 1 && Set(values).count == values.count }

  /// Why it cannot be the titles, though its heading suggests that. “Issue” may be over numbers, and
  /// “Name” over the project's or people's.
  var flawAsTitles: String? {
    if isConstant, values.count > 2 || keyword != "title" { return "has one value throughout" }
    guard keyword != "title" else { return nil }
    if mostly({ Self.isKey($0) || $0.wholeNumber != nil }) { return "has numbers or keys" }
    return keyword == "name" && values.count > 3 && Set(values).count * 2 <= values.count
      ? "repeats a few values" : nil
  }

  /// Whether it has values, and more than three in five pass.
  func mostly(_ test: (String) -> Bool) -> Bool { values.count(where: test) * 5 > values.count * 3 }

  /// Whether its values, with a hint in its heading, give it a role that the heading alone does not.
  func shows(_ role: ColumnRole) -> Bool {
    switch role {
    case .list:
      mostly { WorkStage($0) != nil }
        && !mostly { BooleanCell($0) != nil && WorkStage($0) == .done }
    case .due:
      (keyword.hasPrefix("column")
        || ["due", "deadline", "plannedfinish"].contains(where: keyword.holds))
        && mostly { DateRange($0) != nil && Double($0) == nil }
    case .assignees:
      ["assigned", "assignee"].contains(where: keyword.holds) && !keyword.hasSuffix("by")
        && mostly(Self.isText)
    case .rowKind:
      ["type", "kind", "rowtype"].contains(keyword) && values.contains { $0.keyword == "task" }
        && values.contains { ["section", "heading"].contains($0.keyword) }
        && values.allSatisfy { ["task", "section", "heading", "note"].contains($0.keyword) }
    case .subcard: keyword == "subtask" && mostly(Self.isText)
    default: false
    }
  }

  func suits(_ role: ColumnRole) -> Bool {
    switch role {
    case .title: !values.isEmpty && !isConstant && !mostly { Self.isKey($0) || Self.isNumber($0) }
    case .due: values.contains { DateRange($0) != nil }
    case .done, .archived: values.contains { BooleanCell($0) != nil || WrittenDate($0) != nil }
    case .list, .assignees: !values.isEmpty && !mostly(Self.isNumber)
    default: !values.isEmpty
    }
  }

  /// The first column that is nearly as much like titles as the best: varied, filled and wordy.
  static func likeliestTitles(_ samples: [ColumnSample], among columns: [Int]) -> Int? {
    let scores = columns.map { samples[$0].titleScore }
    guard let best = scores.max(), best > 0 else { return nil }
    return zip(columns, scores).first { $1 * 2 >= best }?.0
  }

  private var titleScore: Double {
    guard !isConstant, mostly(Self.isText) else { return 0 }
    let variety = Double(Set(values).count) / Double(values.count)
    let length = Double(values.reduce(0) { $0 + $1.count }) / Double(values.count)
    let isProse = length > 150 || mostly { $0.utf8.contains(.lineFeed) }
    return variety * variety * fill * (isProse ? 2 : min(length, 10))
  }

  // MARK: Single values

  static func isNumber(_ value: String) -> Bool {
    !value.unicodeScalars.contains {
      $0.isASCII ? UInt8($0.value).isLetter : $0.properties.isAlphabetic
    }
  }

  /// An issue's key, such as `DOC-12`.
  static func isKey(_ value: String) -> Bool {
    guard value.utf8.count < 32, value.utf8.last?.isDigit == true,
      let dash = value.lastIndex(of: "-"),
      value.first?.isUppercase == true
    else { return false }
    return UInt32(value[dash...].dropFirst()) != nil
      && !value.contains { $0.isLowercase || $0.isWhitespace }
  }

  /// Words, and not a number, a key, a date, a tick or an address.
  static func isText(_ value: String) -> Bool {
    let isCode =
      !value.holds(" ")
      && (value.holds("@") || value.holds("://") || value.utf8.count(where: \.isDigit) > 3)
    return !isNumber(value) && !isCode && !isKey(value) && BooleanCell(value) == nil
      && DateRange(value) == nil
  }
}
