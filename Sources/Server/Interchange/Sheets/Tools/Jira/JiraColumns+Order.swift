extension JiraColumns {
  /// With all fields, an export begins: summary, key, id, type, status, project key, project name.
  /// With the current fields, it begins: type, key, id, summary.
  mutating func findByOrder(fromKeyAt key: Int, _ columns: [ColumnSample]) {
    roles.append((.skipped, key + 1))
    // Another column of ids, some of which are those of rows, has the parents.
    let ids = Set(columns[key + 1].values.map(SheetRow.plain))
    let numeric = columns.indices.filter { $0 != key + 1 && columns[$0].mostly(Self.isID) }
    if let parent = numeric.first(where: {
      $0 == key + 2 || !ids.isDisjoint(with: columns[$0].values.map(SheetRow.plain))
    }) {
      roles.append((.parent, parent))
    }
    if key == 1, case let next = numeric.contains(3) ? 4 : 3, next < columns.count {
      findOpening(continuingAt: next, columns)
    }
    if let due = dates.first(where: {
      columns[$0].values.allSatisfy { WrittenDate($0)?.time?.milliseconds == 0 }
    }), customName(of: columns[due].heading) == nil,
      !columns.contains(where: { $0.heading == "Summary" })
    {
      roles.append((.due, due))
    }
  }

  /// - Parameter next: the column after the key and the ids.
  private mutating func findOpening(continuingAt next: Int, _ columns: [ColumnSample]) {
    let prefix = String(columns[1].values[0].prefix { $0 != "-" })
    let project = columns.indices.dropFirst(next).prefix(3).first {
      columns[$0].values.first == prefix
    }
    if let project, project + 1 < columns.count {
      type = type ?? next
      roles += [(.title, 0), (.list, next + 1), (.skipped, project), (.boardTitle, project + 1)]
      // The project's lead comes first. The resolution is just before the assignee.
      if let assignee = accounts.first(where: { $0.name > project + 4 })?.name {
        if resolution == nil, columns[assignee - 1].fill < 1 { resolution = assignee - 1 }
        roles.append((.assignee, assignee))
      }
      findStandardFields(fromProjectTypeAt: project + 2, columns)
    } else if type == nil {
      let isTitleFirst =
        columns[0].suggestion?.role == .title
        || columns[next].suggestion?.role != .title
          && ColumnSample.likeliestTitles(columns, among: [0, next]) == 0
          && columns[0].values.count == Set(columns[0].values).count
      type = isTitleFirst ? next : 0
      roles.append((.title, isTitleFirst ? 0 : next))
    }
  }

  /// All fields go on: the project's type, lead and description; people; the dates created, updated,
  /// last viewed and resolved; any versions; the due date, votes, labels, description and watchers.
  private mutating func findStandardFields(fromProjectTypeAt start: Int, _ columns: [ColumnSample])
  {
    guard let created = dates.first, created > start + 4, dates.contains(created + 1),
      columns[start].mostly({ JiraWords.projectTypes.contains($0.keyword) }),
      let votes = columns.indices.dropFirst(created + 5).first(where: {
        columns[$0].fill == 1 && columns[$0].values.allSatisfy { UInt16($0) != nil }
      })
    else { return }
    let projectDescription = accounts.contains { $0.id == start + 2 } ? start + 3 : start + 2
    roles += [start, start + 1, projectDescription, created + 2, votes].map { (.skipped, $0) }
    for (role, column) in [(ColumnRole.done, created + 3), (.due, votes - 1)]
    where columns[column].values.isEmpty || dates.contains(column) {
      roles.append((role, column))
    }
    let rest = columns.indices.dropFirst(votes + 1)
    let labels = rest.prefix { columns[$0].heading == columns[votes + 1].heading }
    if labels.upperBound < columns.count,
      columns[labels.upperBound].suggestion?.role == .description
    {
      roles += labels.map { (.labels, $0) }
    }
    for (name, _) in accounts where name > votes && customName(of: columns[name].heading) == nil {
      roles.append((.skipped, name))
    }
  }
}
