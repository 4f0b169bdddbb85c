import LiftboardCore

/// A sheet's header, with the role of each column.
struct Columns {
  let tool: SheetTool
  let jira: JiraColumns?
  /// The roles that were given to a column for its values, though its heading does not say so.
  private(set) var guessed: [ColumnRole] = []
  /// The heading that names the titles, if its column is one value throughout.
  private(set) var constantTitle: String?
  private(set) var roles: [ColumnRole]
  /// Whether some column has values, and nothing says what they are.
  private(set) var hasUnknownColumn = false

  private let headings: [String]
  private let examples: [String]
  private let byKeyword: [String: [Int]]
  /// In the order in which they are tried.
  private var byRole: [ColumnRole: [Int]] = [:]

  /// A choice wins over what the sheet's tool is known to write, and that over what a heading or the
  /// values suggest.
  init(of sheet: Sheet, choices: [(column: String, use: ColumnRole)]) throws(ImportError) {
    let written = sheet.header.cells.map(FormulaGuard.unguarding)
    let byKeyword = Dictionary(grouping: written.indices) { written[$0].keyword }
    let samples = ColumnSample.all(of: sheet)
    let named = SheetTool.all.first { $0.wrote(byKeyword) }
    jira =
      named == nil || named?.format == .jiraCSV
      ? JiraColumns(written, samples: samples, isNamed: named != nil) : nil
    tool = named ?? (jira != nil ? .jira : sheet.isGrouped ? .grouped(sheet) : .plain)
    headings = written.map { [jira] in
      (jira?.customName(of: $0) ?? Self.fieldName($0)).clipped(toCharacters: Limits.titleCharacters)
    }
    examples = samples.map { $0.values.first?.clipped(toCharacters: 60) ?? "" }
    roles = written.map { _ in .custom }
    self.byKeyword = byKeyword

    for (role, keywords) in tool.columns {
      for column in keywords.flatMap({ byKeyword[$0] ?? [] }) { give(role, to: column) }
    }
    if tool.takesOtherHeadings { suggestRoles(written, samples: samples) }
    for (role, column) in jira?.roles ?? [] where role.isRepeatable || self[role].isEmpty {
      give(role, to: column)
    }
    var chosen: Set<Int> = []
    for (name, role) in choices {
      guard let column = written.index(ofChoice: name) ?? headings.index(ofChoice: name) else {
        throw .unknownColumn(name.quoted)
      }
      choose(role, for: column)
      chosen.insert(column)
    }
    guessByValues(
      samples, among: roles.indices.filter { roles[$0] == .custom && !chosen.contains($0) })
    for column in self[.assignees] where !tool.isExact && !chosen.contains(column) {
      let isPlural = written[column].keyword.hasSuffix("s") || written[column].keyword == "people"
      if jira != nil || NameCell.putsSurnamesFirst(in: samples[column].values, isPlural: isPlural) {
        choose(.assignee, for: column)
      }
    }
    hasUnknownColumn = roles.indices.contains {
      roles[$0] == .custom && !samples[$0].values.isEmpty
    }
  }

  var count: Int { headings.count }

  subscript(role: ColumnRole) -> [Int] { byRole[role] ?? [] }

  subscript(keyword keyword: String) -> [Int] { byKeyword[keyword] ?? [] }

  func role(of column: Int) -> ColumnRole { column < count ? roles[column] : .custom }

  /// Nil for a column without a heading.
  func name(of column: Int) -> String? { column < count ? headings[column].nonBlank : nil }

  func name(of role: ColumnRole) -> String { self[role].first.flatMap(name) ?? role.heading }

  /// Those that have a role or a value.
  var described: [ImportReading.Column] {
    headings.indices.filter { !examples[$0].isEmpty || !roles[$0].isRepeatable }
      .prefix(ImportReading.columnLimit).map {
        .init(
          number: $0 + 1, heading: headings[$0].clipped(toCharacters: 200), use: roles[$0],
          example: examples[$0])
      }
  }

  /// How the language of the headings usually writes a date.
  var customaryOrder: DateOrder {
    let title = name(of: .title)
    if title.unicodeScalars.contains(where: { (0x3040...0xD7AF).contains($0.value) }) {
      return .yearFirst
    }
    let known = [title, name(of: .due)].compactMap { ColumnRole.suggested(by: $0) }
    return known.allSatisfy(\.isEnglish) ? .monthFirst : .dayFirst
  }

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

  // MARK: Giving roles

  private mutating func give(_ role: ColumnRole, to column: Int) {
    guard roles[column] == .custom else { return }
    roles[column] = role
    if role != .custom { byRole[role, default: []].append(column) }
  }

  /// The column loses the role that it had, and whatever column had this role loses it.
  private mutating func choose(_ role: ColumnRole, for column: Int) {
    guard roles[column] != role else { return }
    for loser in [column] + (role.isRepeatable ? [] : self[role]) {
      byRole[roles[loser]]?.removeAll { $0 == loser }
      roles[loser] = .custom
    }
    give(role, to: column)
  }

  /// Each role goes to the column with the surest heading, of those whose values suit it.
  private mutating func suggestRoles(_ written: [String], samples: [ColumnSample]) {
    let taken = Set(byRole.keys).union(tool.columns.map(\.role))
    var candidates: [ColumnRole: [(column: Int, rank: Int)]] = [:]
    for (column, heading) in written.enumerated() where roles[column] == .custom {
      guard let (role, rank, _) = ColumnRole.suggested(by: heading),
        !taken.contains(role) || (jira != nil && self[role].isEmpty)
      else { continue }
      let penalty = samples[column].suits(role) ? 0 : 10_000
      candidates[role, default: []].append((column, rank + penalty))
    }
    for (role, columns) in candidates {
      guard let best = columns.min(by: { $0.rank < $1.rank }) else { continue }
      let isRepeatable = role == .labels || role == .assignees
      for (column, _) in isRepeatable
        ? columns.filter({ written[$0.column] == written[best.column] }) : [best]
      {
        give(role, to: column)
      }
    }
    // “Name” over one repeated value is the name of something else, such as the project.
    guard let title = self[.title].first, samples[title].isConstant,
      samples[title].values.count > 2 || written[title].keyword != "title",
      let other = ColumnSample.likeliestTitles(
        samples, among: roles.indices.filter { roles[$0] == .custom })
    else { return }
    choose(.title, for: other)
    constantTitle = headings[title]
  }

  private mutating func guessByValues(_ samples: [ColumnSample], among free: [Int]) {
    guard !tool.isExact else { return }
    if self[.list].isEmpty, !tool.hasSections,
      let column = free.first(where: { samples[$0].namesStages })
    {
      give(.list, to: column)
      guessed.append(.list)
    }
    // Without some sign of cards, any table at all would become a board.
    let signs = byRole.filter { !$0.value.isEmpty }.keys
    guard self[.title].isEmpty,
      signs.count > 2 || [.list, .assignees, .labels, .done].contains(where: signs.contains),
      let column = ColumnSample.likeliestTitles(
        samples, among: free.filter { roles[$0] == .custom }) ?? self[.description].first
    else { return }
    choose(.title, for: column)
    guessed.append(.title)
  }
}
