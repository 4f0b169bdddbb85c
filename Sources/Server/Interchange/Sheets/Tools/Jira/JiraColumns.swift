/// Finds the columns of Jira's export by their order and their values, which are the same in every
/// language.
struct JiraColumns {
  /// What the structure shows, for the roles that no heading has filled.
  var roles: [(role: ColumnRole, column: Int)] = []
  /// The columns with an issue's key and id.
  private(set) var keys: [Int] = []
  /// Each column of people's names that has their account ids beside it.
  private(set) var accounts: [(name: Int, id: Int)] = []
  /// The columns of dates with times.
  private(set) var dates: [Int] = []
  var type: Int?
  var resolution: Int?
  var category: Int?
  /// What stands before the brackets of `Custom field (Rank)`.
  private var customPrefix: String?

  /// Nil unless its headings named it, or issue keys have Jira's ids next to them.
  init?(_ columns: [ColumnSample], isNamed: Bool) {
    func column(named names: Keywords) -> Int? { columns.firstIndex { names.contains($0.keyword) } }
    let paired = columns.indices.dropLast().first {
      columns[$0].mostly(ColumnSample.isKey) && columns[$0 + 1].mostly(Self.isID)
        && !columns[$0 + 1].values.allSatisfy { $0.hasSuffix("00") && !isNamed }
        && ($0 == 1 || columns[$0 + 1].keyword.holds("id"))
    }
    guard isNamed || (paired != nil && columns.count > 3) else { return nil }
    let key = column(named: JiraWords.key)
    keys = [key, column(named: JiraWords.id)].compactMap { $0 }
    if let paired, keys.count < 2 { keys += [paired, paired + 1] }
    // This heading is never translated, and follows the parent's key or id.
    let parentSummary = columns.dropFirst().firstIndex { $0.keyword == "parentsummary" }
    if let parent = column(named: JiraWords.parent) ?? parentSummary.map({ $0 - 1 }),
      columns[parent].values.allSatisfy({ ColumnSample.isKey($0) || $0.wholeNumber != nil })
    {
      roles.append((.parent, parent))
    }
    type = column(named: JiraWords.type)
    resolution = column(named: JiraWords.resolution)
    category = column(named: JiraWords.category)
    customPrefix = Self.customPrefix(in: columns.map(\.heading))
    dates = columns.indices.filter {
      columns[$0].mostly { WrittenDate($0)?.time != nil && Double($0) == nil }
    }
    findPackedColumns(columns)
    findAccounts(columns)
    if let paired, key ?? paired == paired { findByOrder(fromKeyAt: paired, columns) }
    findProgress(columns)
  }

  // MARK: Finding columns by their values

  /// Jira counts issues from 10000.
  static func isID(_ value: String) -> Bool {
    (10_000..<100_000_000).contains(value.wholeNumber ?? 0)
  }

  /// Jira Cloud's: 24 hexadecimal digits, or a number and a UUID with a colon between them.
  private static func isAccountID(_ value: String) -> Bool {
    let length = value.utf8.count
    return (length == 24 || (length > 37 && value.utf8.dropLast(36).last == UInt8(ascii: ":")))
      && value.utf8.allSatisfy { $0.isDigit || $0.isAny(of: "abcdef:-") }
  }

  private static func customPrefix(in headings: [String]) -> String? {
    var prefixes: [String] = []
    for heading in headings where heading.hasSuffix(")") {
      guard let opening = heading.firstIndex(of: "(") else { continue }
      let (prefix, name) = (String(heading[...opening]), String(heading[opening...]))
      if JiraWords.customField.contains(prefix.keyword)
        || JiraWords.internalFields.contains(name.keyword)
      {
        return prefix
      }
      prefixes.append(prefix)
    }
    let commonest = Dictionary(grouping: prefixes) { $0 }.max {
      ($0.value.count, $0.key) < ($1.value.count, $1.key)
    }
    return commonest.flatMap { $0.value.count > 3 ? $0.key : nil }
  }

  /// Comments and attachments are `date;author;…`. Columns of one heading are alike.
  private mutating func findPackedColumns(_ columns: [ColumnSample]) {
    var found: [String: ColumnRole] = [:]
    for column in columns where found[column.heading] == nil {
      if column.mostly({ CellEntry($0).author != nil }) {
        // A work log ends in its seconds.
        guard !column.values.allSatisfy({ Int(CellEntry($0).text) != nil }) else { continue }
        found[column.heading] = column.mostly { $0.holds(";http") } ? .attachment : .comment
      } else if column.mostly(Self.isRank)
        || JiraWords.internalFields.contains(customName(of: column.heading)?.keyword ?? "")
      {
        found[column.heading] = .skipped
      }
    }
    roles += columns.indices.compactMap { index in
      found[columns[index].heading].map { ($0, index) }
    }
  }

  /// As in `0|i0000f:`.
  private static func isRank(_ value: String) -> Bool {
    value.utf8.dropFirst().first == UInt8(ascii: "|") && value.holds(":") && !value.holds(" ")
  }

  /// “Assignee” is followed by “Assignee Id”, and three columns of watchers by three of their ids.
  private mutating func findAccounts(_ columns: [ColumnSample]) {
    var start = 1
    while start < columns.count {
      let (first, name) = (columns[start], columns[start - 1].keyword)
      let ids =
        start..<(columns[start...].firstIndex { $0.heading != first.heading } ?? columns.count)
      start = ids.upperBound
      let isNamedID =
        !name.isEmpty && first.keyword != name && first.keyword.holds(name)
        && (first.keyword.replacing(name, with: "").holds("id") || first.keyword.hasPrefix("ид"))
      guard ids.count <= ids.lowerBound,
        isNamedID ? !first.mostly({ $0.holds(" ") }) : first.mostly(Self.isAccountID)
      else { continue }
      accounts += ids.map { ($0 - ids.count, $0) }
      roles += ids.map { (.skipped, $0) }
    }
  }

  /// The status's category has the status's name in its heading, and so has the date of its change.
  /// The resolution is some other word for “done”.
  private mutating func findProgress(_ columns: [ColumnSample]) {
    guard
      let status = roles.first(where: { $0.role == .list })?.column
        ?? columns.firstIndex(where: { $0.suggestion?.role == .list }),
      case let name = columns[status].keyword, !name.isEmpty
    else { return }
    let dates = Set(dates)
    for index in columns.indices
    where columns[index].keyword != name && customName(of: columns[index].heading) == nil {
      if columns[index].keyword.holds(name) {
        if index - 1 == category, dates.contains(index) { roles.append((.skipped, index)) }
        if category == nil, columns[index].mostly({ WorkStage($0) != nil }) { category = index }
      } else if resolution == nil, index > status, index != category,
        columns[index].mostly({ WorkStage($0) ?? .toDo >= .done })
      {
        resolution = index
      }
    }
    if resolution == nil { findResolution(byItsDateAfter: status, columns) }
    guard let resolution, roles.contains(where: { $0.role == .boardTitle }),
      case let next = resolution + 1, next < self.dates.first ?? 0,
      columns[next].mostly(ColumnSample.isText)
    else { return }
    // With all fields, the assignee follows.
    roles.append((.assignee, next))
  }

  /// “Resolution” comes before the dates created and updated, and “Resolved” after them. In any
  /// language the two words have letters in common, and the same rows have them.
  private mutating func findResolution(byItsDateAfter status: Int, _ columns: [ColumnSample]) {
    guard let created = dates.first, status < created else { return }
    let resolved = dates.dropFirst(2).prefix(2).map { columns[$0] }
    resolution = (status + 1..<created).last { index in
      let letters = Array(columns[index].keyword)
      return resolved.contains { date in
        date.filledRows == columns[index].filledRows
          && letters.indices.dropLast(2).contains {
            date.keyword.holds(String(letters[$0...$0 + 2]))
          }
      }
    }
  }

  // MARK: Reading rows

  /// The name in `Campo personalizado (Puntos)`. Nil for any other heading.
  func customName(of heading: String) -> String? {
    guard let customPrefix, heading.hasSuffix(")"), heading.hasPrefix(customPrefix) else {
      return nil
    }
    return String(heading.dropFirst(customPrefix.count).dropLast())
  }

  func stage(of row: SheetRow) -> WorkStage? { category.flatMap { WorkStage(row[$0]) } }

  func isResolved(_ row: SheetRow) -> Bool {
    let resolution = resolution.map { row[$0].keyword } ?? ""
    return (!resolution.isEmpty && !JiraWords.unresolved.contains(resolution))
      || stage(of: row) == .done
  }

  /// An epic is a parent too, but its stories belong in the lists of their own statuses.
  enum Level {
    case epic, standard, subtask
    /// A type of the team's own, or in another language. It is a subtask unless its parent is an epic.
    case unknown
  }

  /// Nil if the row has no type.
  func level(of row: SheetRow) -> Level? {
    guard let type = type.flatMap({ row[$0].keyword.nonBlank }) else { return nil }
    if JiraWords.subtaskBeginnings.inOrder.contains(where: type.hasPrefix) { return .subtask }
    if JiraWords.epics.contains(type) { return .epic }
    return JiraWords.standardTypes.contains(type) ? .standard : .unknown
  }
}
