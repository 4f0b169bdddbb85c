/// Finds the columns of Jira's export by their order and their values, which are the same in every
/// language. With all fields, it begins: summary, key, id, type, status, project key, project name.
struct JiraColumns {
  static let keyHeadings = """
    Issue key, Work item key, Vorgangsschlüssel, Clave de incidencia, Clave de actividad, \
    Chave da item, Chave do item, Chave do ticket, Clé de ticket, Chiave ticket
    """
  private static let idHeadings = """
    Issue id, Work item id, Vorgangs-ID, ID de la incidencia, ID da item, ID de ticket
    """
  private static let parentHeadings = """
    Principal, Clave principal, ID principal, Pai, ID do pai, Chave pai, ID parent, Clé parente, \
    Übergeordnet, Übergeordnete ID
    """
  static let typeHeadings = """
    Issue Type, Work type, Work item type, Vorgangstyp, Tipo de Incidencia, Tipo de actividad, \
    Tipo de item, Tipo do ticket, Type de ticket, Tipo ticket
    """
  private static let resolutionHeadings = """
    Resolution, Lösung, Resolución, Resolução, Résolution, Risoluzione, Oplossing, Rozwiązanie, \
    Решение, Резолюция, 解決状況, 解决结果, 해결
    """
  private static let categoryHeadings = """
    Status Category, Statuskategorie, Categoría de estado, Categoria do status, Categoria de status, \
    Catégorie d'état, Categoria stato, Категория статуса, ステータス カテゴリ
    """
  private static let unresolved = Set(
    SheetTool.keywords(
      """
      Unresolved, Nicht erledigt, Sin resolver, Não resolvido, Não resolvida, Non résolu, Non résolue, \
      Non risolto, Onopgelost, Nierozwiązane, Не решено, Нет решения, 未解決, 未解决, 미해결
      """))
  private static let subtaskBeginnings = [
    "sub", "sous", "unter", "sotto", "podzad", "подзадач", "サブ", "子任", "하위",
  ]
  private static let epics = Set(
    SheetTool.keywords(
      "Epic, Épica, Épico, Épique, Epos, Epik, Эпик, エピック, 长篇故事, 史诗, 에픽, Initiative, Feature"))

  /// What the structure shows, for the roles that no heading has filled.
  private(set) var roles: [(role: ColumnRole, column: Int)] = []
  /// The columns with an issue's key and id.
  private(set) var keys: [Int] = []
  /// Each column of people's names that has their account ids beside it.
  private(set) var accounts: [(name: Int, id: Int)] = []
  /// Jira writes every date in a file the same way, so these help to read the due dates.
  private(set) var dates: [Int] = []
  private var type: Int?
  private var resolution: Int?
  private var category: Int?
  /// What stands before the brackets of `Custom field (Rank)`.
  private var customPrefix: String?

  /// Nil unless its headings named it, or issue keys have Jira's ids next to them.
  init?(_ headings: [String], samples: [ColumnSample], isNamed: Bool) {
    func column(named names: String) -> Int? {
      let keywords = SheetTool.keywords(names)
      return headings.firstIndex { keywords.contains($0.keyword) }
    }
    let paired = samples.indices.dropLast().first {
      samples[$0].mostly(ColumnSample.isKey) && samples[$0 + 1].mostly(Self.isID)
        && !samples[$0 + 1].values.allSatisfy { $0.hasSuffix("00") && !isNamed }
        && ($0 == 1 || headings[$0 + 1].keyword.contains("id"))
    }
    guard isNamed || (paired != nil && headings.count > 3) else { return nil }
    let named = [Self.keyHeadings, Self.idHeadings].compactMap { column(named: $0) }
    keys = named
    if let paired, named.count < 2 { keys += [paired, paired + 1] }
    if let parent = column(named: Self.parentHeadings) {
      roles.append((.parent, parent))
    }
    (type, resolution) = (column(named: Self.typeHeadings), column(named: Self.resolutionHeadings))
    category = column(named: Self.categoryHeadings)
    customPrefix = Self.customPrefix(in: headings)
    dates = samples.indices.filter {
      samples[$0].mostly { WrittenDate($0)?.time != nil && Double($0) == nil }
    }
    findPackedColumns(headings, samples: samples)
    findAccounts(headings, samples: samples)
    if let paired, column(named: Self.keyHeadings) ?? paired == paired {
      findByOrder(fromKeyAt: paired, headings, samples: samples)
    }
    // A month's name shows no order.
    dates.removeAll { column in !samples[column].mostly { WrittenDate($0)?.dependsOnOrder == true }
    }
  }

  // MARK: Finding columns

  /// Jira counts issues from 10000.
  private static func isID(_ value: String) -> Bool {
    (10_000..<100_000_000).contains(value.wholeNumber ?? 0)
  }

  private static func customPrefix(in headings: [String]) -> String? {
    let prefixes = headings.filter { $0.hasSuffix(")") }.compactMap { heading in
      heading.firstIndex(of: "(").map { String(heading[...$0]) }
    }
    let known = SheetTool.keywords(
      "Custom field, Benutzerdefiniertes Feld, Benutzerdefinierte Felder, Campo personalizado, Champ personnalisé, Champs personnalisés, Campo personalizzato"
    )
    let commonest = Dictionary(grouping: prefixes) { $0 }.max {
      ($0.value.count, $0.key) < ($1.value.count, $1.key)
    }
    return prefixes.first { known.contains($0.keyword) }
      ?? commonest.flatMap { $0.value.count > 3 ? $0.key : nil }
  }

  /// Comments, attachments and work logs are `date;author;…`. Columns of one heading are alike.
  private mutating func findPackedColumns(_ headings: [String], samples: [ColumnSample]) {
    var found: [String: ColumnRole] = [:]
    for (heading, sample) in zip(headings, samples) where found[heading] == nil {
      if sample.mostly({ JiraEntry($0).date != nil }) {
        // A work log ends in its seconds.
        guard !sample.values.allSatisfy({ Int(JiraEntry($0).text) != nil }) else { continue }
        found[heading] =
          sample.mostly { JiraEntry($0).text.contains(";http") } ? .attachment : .comment
      } else if sample.mostly({
        $0.dropFirst().hasPrefix("|") && $0.contains(":") && !$0.contains(" ")
      }) {
        // The rank, such as `0|i0000f:`.
        found[heading] = .skipped
      }
    }
    roles += headings.indices.compactMap { column in found[headings[column]].map { ($0, column) } }
  }

  /// “Assignee” is followed by “Assignee Id”, in any language.
  private mutating func findAccounts(_ headings: [String], samples: [ColumnSample]) {
    for id in headings.indices.dropFirst() where !samples[id].mostly({ $0.contains(" ") }) {
      let (name, heading) = (headings[id - 1].keyword, headings[id].keyword)
      guard !name.isEmpty, heading != name, heading.contains(name),
        heading.replacing(name, with: "").contains("id") || heading.hasPrefix("ид")
      else { continue }
      accounts.append((id - 1, id))
      roles.append((.skipped, id))
    }
  }

  private mutating func findByOrder(
    fromKeyAt key: Int, _ headings: [String], samples: [ColumnSample]
  ) {
    roles.append((.skipped, key + 1))
    // Another column of ids, some of which are those of rows, has the parents.
    let ids = Set(samples[key + 1].values)
    let numeric = samples.indices.filter { $0 != key + 1 && samples[$0].mostly(Self.isID) }
    if let parent = numeric.first(where: {
      $0 == key + 2 || !ids.isDisjoint(with: samples[$0].values)
    }) {
      roles.append((.parent, parent))
    }
    if let due = dates.first(where: {
      samples[$0].values.allSatisfy { WrittenDate($0)?.time?.milliseconds == 0 }
    }),
      customName(of: headings[due]) == nil, !headings.contains("Summary")
    {
      roles.append((.due, due))
    }

    let next = numeric.contains(key + 2) ? key + 3 : key + 2
    let prefix = samples[key].values[0].prefix { $0 != "-" }
    let project = samples.indices.dropFirst(next).prefix(3).first {
      samples[$0].values.first == String(prefix)
    }
    guard key == 1, next < samples.count else { return }
    if let project, project + 1 < samples.count {
      type = type ?? next
      roles += [(.title, 0), (.list, next + 1), (.skipped, project), (.boardTitle, project + 1)]
      // The project's lead comes first. The resolution is just before the assignee.
      if let assignee = accounts.first(where: { $0.name > project + 4 })?.name {
        if resolution == nil, samples[assignee - 1].fill < 1 { resolution = assignee - 1 }
        if ColumnRole.suggested(by: headings[0]) == nil { roles.append((.assignee, assignee)) }
      }
    } else if type == nil {
      // With the current fields, the type comes first and the summary after the id.
      let isTitleFirst =
        ColumnRole.suggested(by: headings[0])?.role == .title
        || ColumnSample.likeliestTitles(samples, among: [0, next]) == 0
          && samples[0].values.count == Set(samples[0].values).count
      type = isTitleFirst ? next : 0
      roles.append((.title, isTitleFirst ? 0 : next))
    }
  }

  // MARK: Reading rows

  /// The name in `Campo personalizado (Puntos)`. Nil for any other heading.
  func customName(of heading: String) -> String? {
    guard let customPrefix, heading.hasPrefix(customPrefix), heading.hasSuffix(")") else {
      return nil
    }
    return String(heading.dropFirst(customPrefix.count).dropLast())
  }

  func stage(of row: SheetRow) -> WorkStage? { category.flatMap { WorkStage(row[$0]) } }

  func isResolved(_ row: SheetRow) -> Bool {
    let resolution = resolution.map { row[$0].keyword } ?? ""
    return (!resolution.isEmpty && !Self.unresolved.contains(resolution)) || stage(of: row) == .done
  }

  /// An epic is a parent too, but its stories belong in the lists of their own statuses.
  enum Level {
    case epic, standard, subtask
    /// A type of the team's own, or in another language. It is a subtask unless its parent is an epic.
    case unknown
  }

  func level(of row: SheetRow) -> Level {
    guard let type = type.flatMap({ row[$0].keyword.nonBlank }) else { return .subtask }
    if Self.subtaskBeginnings.contains(where: type.hasPrefix) { return .subtask }
    if Self.epics.contains(type) { return .epic }
    return ["story", "task", "bug", "improvement", "newfeature"].contains(type)
      ? .standard : .unknown
  }
}
