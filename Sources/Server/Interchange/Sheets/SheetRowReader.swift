import LiftboardCore

/// Makes a card of one row's cells.
struct SheetRowReader {
  let builder: BoardBuilder
  let resolver: NameResolver
  let columns: Columns
  let prescan: SheetPrescan
  let dateOrder: DateOrder

  private var tool: SheetTool { columns.tool }

  func read(_ row: SheetRow) throws(ImportError) -> (card: CardDraft, subcards: [CardDraft]) {
    var draft = CardDraft(title: row[.title], description: row[.description])
    if tool.isExported, !tool.isExact { tidy(&draft) }
    func keep(_ role: ColumnRole) { draft.custom.append((row.heading(of: role), row[role])) }

    draft.custom = customFields(of: row)
    if !tool.isExported || !NameCell.isNobody(row[.due]) {
      draft.setDue(
        dueText(of: row), order: dateOrder, field: row.heading(of: .due),
        wholeDayIn: zoneOfWholeDay(in: row),
        notes: &builder.notes)
    }
    draft.isDone = isDone(row)
    if BooleanCell(row[.done]) == nil, !tool.doneValues.contains(row[.done]) { keep(.done) }
    if BooleanCell(row[.archived]) == nil { keep(.archived) }
    if Attachment.isSafe(row[.url]) { draft.url = row[.url] } else { keep(.url) }
    if prescan.boardTitles.count > 1 { keep(.boardTitle) }

    draft.attachments = CellEntry.attachments(in: row)
    builder.notes.count(
      .linkedUpload, times: draft.attachments.count { !tool.isExact || $0.isTrelloUpload })
    for (keyword, warning) in tool.tallies {
      builder.notes.count(warning, times: Int(UInt16(row[keyword: keyword]) ?? 0))
    }
    try addNames(of: row, to: &draft)
    let subcards = subcards(of: row, takingFrom: &draft)
    return (draft, subcards)
  }

  func name(ofPerson text: String) -> String {
    guard tool.hasInlineMarks, text.hasSuffix(")"), let opening = text.lastIndex(of: "("),
      UInt64(text[opening...].dropFirst().dropLast()) != nil
    else { return prescan.accounts[text] ?? text }
    return String(text[..<opening]).trimmed
  }

  private func tidy(_ draft: inout CardDraft) {
    draft.title = draft.title.trimmed
    if draft.description == "null" { draft.description = "" }
    if tool.hasJSONCells, draft.description.holds("\\n"),
      !draft.description.utf8.contains(.lineFeed)
    {
      draft.description = draft.description.clipped(toBytes: Limits.descriptionBytes * 2 + 8)
        .replacing("\\n", with: "\n")
    }
  }

  /// Also whatever a column holds whose role another column has filled.
  private func customFields(of row: SheetRow) -> [(name: String, value: String)] {
    let kept = row.cells.indices.filter { column in
      let (role, cell) = (columns.role(of: column), row.cells[column])
      guard
        role == .custom
          || (!role.isRepeatable && columns[role].count > 1 && row.column(for: role) != column)
      else { return false }
      return !cell.isBlank && !(tool.isExported && ["[]", "{}", "null"].contains(cell))
    }
    if kept.contains(where: { columns.name(of: $0) == nil }) { builder.notes.count(.extraCells) }
    return kept.map { (columns.name(of: $0) ?? "Column \($0 + 1)", row.cells[$0]) } + row.extras
  }

  private func isDone(_ row: SheetRow) -> Bool {
    if row.isSet(.done) || tool.doneValues.contains(row[.done])
      || columns.jira?.isResolved(row) == true
    {
      return true
    }
    // Where a column says what is done, as Pivotal's does, “finished” may not be.
    return tool.hasWorkflow && (columns[.done].isEmpty || columns.jira != nil)
      && WorkStage(row[.list]) == .done
  }

  /// Where a tool marks a whole day by an hour, it is the day of those that the local text can mean
  /// which is nearest to the instant.
  private func dueText(of row: SheetRow) -> String {
    guard let (keyword, hour) = tool.wholeDayMark,
      let local = WrittenDate(row[keyword: keyword]),
      local.time?.milliseconds == hour * 3_600_000, let utc = WrittenDate(row[.due])?.day(dateOrder)
    else { return row[.due] }
    let days = DateOrder.allCases.compactMap(local.reading)
    return days.first { abs($0.unixSeconds - utc.unixSeconds) <= 86_400 }?.description ?? row[.due]
  }

  /// Nil if the row's due date is not known to be a whole day.
  private func zoneOfWholeDay(in row: SheetRow) -> String? {
    let isWholeDay =
      if !columns[.allDay].isEmpty {
        row.isSet(.allDay)
      } else {
        tool.hasWholeDays
          || (prescan.hasOnlyMidnights && !tool.isExact
            && DateRange(row[.due])?.end.isZonedMidnight == true)
      }
    return isWholeDay ? row[keyword: "timezone"] : nil
  }

  private func addNames(of row: SheetRow, to draft: inout CardDraft) throws(ImportError) {
    func names(_ role: ColumnRole, and further: [String] = []) -> [String] {
      var names: [String] = []
      for cell in row.values(of: role) + further where names.count <= Limits.setMembers {
        guard !tool.isExact else {
          names += NameList.names(in: cell)
          continue
        }
        let cell = NameCell(cell)
        let keepsCommas = role == .assignee || (role == .assignees && cell.listsSurnamesFirst)
        names += cell.names(splitsAtCommas: !keepsCommas)
      }
      return Array(names.asManyAsFit)
    }
    var labels = names(.labels)
    if tool.hasInlineMarks {
      let words = draft.title.clipped(toCharacters: Limits.titleCharacters).split(separator: " ")
      let isLabel = { (word: Substring) in
        word.hasPrefix("@") && word.dropFirst().first?.isLetter == true
      }
      if words.contains(where: isLabel), !words.allSatisfy(isLabel) {
        labels += words.filter(isLabel).map { String($0.dropFirst()) }
        draft.title = words.filter { !isLabel($0) }.joined(separator: " ")
      }
    }
    for name in labels { draft.labels.append(try resolver.label(name)) }
    let further = tool.repeatedID.flatMap { prescan.furtherAssignees[row[keyword: $0]] }
    for text in names(.assignees, and: further ?? []) + names(.assignee) {
      if columns.jira == nil, !tool.isExact, text.holds(",") {
        builder.notes.count(.surnameFirst, example: text)
      }
      draft.assignees.append(try resolver.person(named: name(ofPerson: text)))
    }
  }

  private func subcards(of row: SheetRow, takingFrom draft: inout CardDraft) -> [CardDraft] {
    var subcards: [CardDraft] = []
    let ticks = columns[.subcardDone]
    for (index, column) in columns[.subcard].prefix(row.cells.count).enumerated()
    where !row[column].isBlank {
      if let checklists = row.json(in: row[column]), checklists.isObject {
        for (name, items) in checklists.members {
          for title in items.elements.lazy.compactMap(\.text).prefix(
            max(Limits.boardItems - subcards.count, 0))
          {
            subcards.append(CardDraft(title: title, inChecklist: name))
          }
        }
        continue
      }
      let isDone = index < ticks.count && BooleanCell(row[ticks[index]])?.isSet == true
      subcards.append(CardDraft(title: row[column], isDone: isDone))
    }
    guard let (open, done) = tool.checklistMarks else { return subcards }
    var text: [String] = []
    let description = draft.description.clipped(toBytes: Limits.descriptionBytes + 4)
    for line in Lines(Array(description.utf8)) {
      if let mark = [open, done].first(where: { line.starts(with: $0.utf8) }) {
        subcards.append(
          CardDraft(
            title: String(utf8: line.dropFirst(mark.utf8.count)).trimmed, isDone: mark == done))
      } else {
        text.append(String(utf8: line))
      }
    }
    draft.description = text.joined(separator: "\n").trimmed
    return subcards
  }
}
