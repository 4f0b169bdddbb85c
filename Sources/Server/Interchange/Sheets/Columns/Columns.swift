import LiftboardCore

/// A sheet's header, with the role of each column.
final class Columns {
  let tool: SheetTool
  let jira: JiraColumns?
  /// The roles that were given to a column for its values, though its heading does not say so.
  private(set) var guessed: [ColumnRole] = []
  /// The heading that names the titles, if its column gave way to another, and why.
  private(set) var rejectedTitle: (heading: String, flaw: String)?
  /// The columns by whose values a row may name its parent.
  private(set) var keys: [Int] = []
  private(set) var roles: [ColumnRole]
  /// Whether some column has values, and nothing says what they are.
  private(set) var hasUnknownColumn = false
  /// Columns whose dates are written as the due dates and the comments' are.
  private(set) var otherDates: [Int] = []

  private let headings: [String]
  private let examples: [String]
  private let byKeyword: [String: [Int]]
  /// In the order in which they are tried.
  private var byRole = ColumnRole.allCases.map { _ in [Int]() }

  /// A choice wins over what the sheet's tool is known to write, and that over what a heading or the
  /// values suggest.
  init(of sheet: Sheet, choices: [(column: String, use: ColumnRole)]) throws(ImportError) {
    let samples = ColumnSample.all(of: sheet)
    let written = samples.map(\.heading)
    let byKeyword = Dictionary(grouping: samples.indices) { samples[$0].keyword }
    let named = SheetTool.all.first { $0.wrote(samples, byKeyword: byKeyword) }
    let jira =
      named == nil || named?.format == .jiraCSV ? JiraColumns(samples, isNamed: named != nil) : nil
    self.jira = jira
    tool = named ?? (jira != nil ? .jira : sheet.isGrouped ? .grouped(sheet) : .plain)
    headings = written.map {
      (jira?.customName(of: $0) ?? Self.fieldName($0)).clipped(toCharacters: Limits.titleCharacters)
    }
    examples = samples.map { $0.values.first?.clipped(toCharacters: 60) ?? "" }
    roles = written.map { _ in .custom }
    self.byKeyword = byKeyword

    for (role, keywords) in tool.headings {
      for keyword in keywords.inOrder {
        for column in self[keyword: keyword] { give(role, to: column) }
      }
    }
    if tool.takesOtherHeadings { suggestRoles(samples) }
    for (role, column) in jira?.roles ?? [] where role.isRepeatable || self[role].isEmpty {
      if role != .assignee || self[.assignees].isEmpty { give(role, to: column) }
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
      let isPlural = samples[column].keyword.hasSuffix("s") || samples[column].keyword == "people"
      if jira != nil || NameCell.putsSurnamesFirst(in: samples[column].values, isPlural: isPlural) {
        choose(.assignee, for: column)
      }
    }
    keys = findKeys(samples)
    // A month's name shows no order.
    otherDates = ((jira?.dates ?? []) + tool.otherDates.inOrder.flatMap { self[keyword: $0] })
      .filter { samples[$0].mostly { WrittenDate($0)?.dependsOnOrder == true } }
    hasUnknownColumn = roles.indices.contains {
      roles[$0] == .custom && !samples[$0].values.isEmpty
    }
  }

  var count: Int { headings.count }

  subscript(role: ColumnRole) -> [Int] { byRole[role.rawValue] }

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
    guard scalars.last == ")", String(scalars.prefix(opening.count)).lowercased() == opening else {
      return heading.trimmed
    }
    return String(scalars.dropFirst(opening.count).dropLast())
  }

  // MARK: Giving roles

  private func give(_ role: ColumnRole, to column: Int) {
    guard roles[column] == .custom else { return }
    roles[column] = role
    if role != .custom { byRole[role.rawValue].append(column) }
  }

  /// The column loses the role that it had, and whatever column had this role loses it.
  private func choose(_ role: ColumnRole, for column: Int) {
    guard roles[column] != role else { return }
    for loser in [column] + (role.isRepeatable ? [] : self[role]) {
      byRole[roles[loser].rawValue].removeAll { $0 == loser }
      roles[loser] = .custom
    }
    give(role, to: column)
  }

  /// Each role goes to the column with the surest heading, of those whose values suit it.
  private func suggestRoles(_ samples: [ColumnSample]) {
    var candidates: [ColumnRole: [(column: Int, rank: Int)]] = [:]
    for column in samples.indices where roles[column] == .custom {
      guard let (role, rank, _) = samples[column].suggestion, self[role].isEmpty,
        jira != nil || !tool.headings.contains(where: { $0.key == role })
      else { continue }
      candidates[role, default: []].append((column, rank))
    }
    for (role, columns) in candidates {
      let ranked = columns.sorted { $0.rank < $1.rank }
      let best = ranked.first { ranked.count == 1 || samples[$0.column].suits(role) } ?? ranked[0]
      let isRepeatable = role == .labels || role == .assignees
      for (column, _) in isRepeatable
        ? columns.filter({ samples[$0.column].heading == samples[best.column].heading }) : [best]
      {
        give(role, to: column)
      }
    }
    guard let title = self[.title].first, let flaw = samples[title].flawAsTitles,
      samples[title].isConstant || !tool.isExported,
      let other = ColumnSample.likeliestTitles(
        samples,
        among: roles.indices.filter {
          roles[$0] == .custom && (samples[title].isConstant || samples[$0].isUnique)
        })
    else { return }
    choose(.title, for: other)
    rejectedTitle = (headings[title], flaw)
  }

  /// Where no heading says which column has the ids, it is the first that has one for each row and
  /// some that are named as parents.
  private func findKeys(_ samples: [ColumnSample]) -> [Int] {
    guard let parent = self[.parent].first else { return [] }
    let named = ["issueid", "issuekey", "taskid", "id", "key"].compactMap {
      self[keyword: $0].first
    }
    let known = self[.cardID] + (jira?.keys ?? []) + named
    guard known.isEmpty, !tool.isExact else { return known + self[.url] }
    let parents = Set(samples[parent].values.map { SheetRow.number(in: $0) ?? SheetRow.plain($0) })
    let found = roles.indices.first {
      roles[$0] == .custom && samples[$0].isUnique
        && !parents.isDisjoint(with: samples[$0].values.map(SheetRow.plain))
    }
    return self[.url] + (found.map { [$0] } ?? [])
  }

  private func guessByValues(_ samples: [ColumnSample], among free: [Int]) {
    guard !tool.isExact else { return }
    let lacksPeople = self[.assignee].isEmpty
    for role in tool.isExported ? [.list] : [ColumnRole.list, .due, .assignees, .rowKind, .subcard]
    where self[role].isEmpty && (role != .list || !tool.hasSections)
      && (role != .assignees || lacksPeople)
    {
      guard let column = free.first(where: { roles[$0] == .custom && samples[$0].shows(role) })
      else { continue }
      give(role, to: column)
      guessed.append(role)
    }
    // Without some sign of cards, any table at all would become a board.
    let signs = ColumnRole.allCases.filter { !self[$0].isEmpty }
    guard self[.title].isEmpty,
      signs.count > 2 || [.list, .assignees, .labels, .done].contains(where: signs.contains),
      let column = ColumnSample.likeliestTitles(
        samples, among: free.filter { roles[$0] == .custom }) ?? self[.description].first
    else { return }
    choose(.title, for: column)
    guessed.append(.title)
  }
}
