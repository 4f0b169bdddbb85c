import LiftboardCore

/// Reads a board that Wekan exported as JSON.
enum WekanImporter: ToolImporter {
  static let format = ImportReport.Format(rawValue: "wekan")

  static func boards(in json: JSONView, root: JSONRecord) -> [FoundBoard] {
    guard root["_format"].string?.hasPrefix("wekan-board") == true else { return [] }
    return [(root["title"].text ?? "", true, json)]
  }

  static func read(_ board: JSONRecord, into assembler: BoardAssembler) throws(ImportError) {
    let builder = assembler.builder
    for list in board["lists"].records {
      try assembler.addList(
        list["title"], key: list["_id"], at: list["sort"],
        limit: list["wipLimit"]["enabled"].isTrue ? list["wipLimit"]["value"].count : nil,
        isArchived: list["archived"].isTrue)
    }
    let names = try Names(board, resolver: assembler.names)
    // A subtask lies on a board of its own by default, and is then only among `subtaskItems`.
    for card in [board["cards"].records, board["subtaskItems"].records].joined()
    where assembler.card(withKey: card["_id"]) == nil {
      try assembler.addCard(
        draft(of: card, names: names, assembler), key: card["_id"].text, list: card["listId"].text,
        parent: card["parentId"].text, at: card["sort"], isArchived: card["archived"].isTrue)
    }
    try assembler.place()
    try addChecklists(of: board, assembler)

    for comment in board["comments"].records {
      guard let card = assembler.card(withKey: comment["cardId"]) else {
        builder.notes.count(.strayComment)
        continue
      }
      try builder.addComment(
        comment["text"].text ?? "", by: names.users[comment["userId"].text ?? ""],
        at: comment["createdAt"].instant, on: card)
    }
    builder.sortCommentsByTime()
    builder.notes.count(.fileNotRead, times: board["attachments"].elements.count(where: \.isObject))
  }

  /// What cards refer to by id.
  private struct Names {
    var labels: [String: ItemID] = [:]
    var users: [String: String] = [:]
    var swimlanes: [String: String] = [:]
    /// Custom fields, and the choices of those that are dropdowns.
    var fields: [String: String] = [:]

    init(_ board: JSONRecord, resolver: NameResolver) throws(ImportError) {
      for label in board["labels"].records {
        labels[label["_id"].text ?? ""] = try resolver.label(
          named: label["name"].text ?? "", color: LabelColor(resembling: label["color"].text ?? ""))
      }
      for user in board["users"].records {
        users[user["_id"].text ?? ""] =
          Self.short(user["profile"]["fullname"]) ?? Self.short(user["username"])
      }
      for lane in board["swimlanes"].records {
        swimlanes[lane["_id"].text ?? ""] = Self.short(lane["title"])
      }
      for field in board["customFields"].records {
        for named in [field] + field["settings"]["dropdownItems"].records.asManyAsFit {
          fields[named["_id"].text ?? ""] = Self.short(named["name"])
        }
      }
    }

    private static func short(_ name: JSONView) -> String? {
      name.text?.nonBlank?.clipped(toCharacters: Limits.nameCharacters)
    }
  }

  private static func draft(of card: JSONRecord, names: Names, _ assembler: BoardAssembler)
    throws(ImportError) -> CardDraft
  {
    var draft = CardDraft(
      title: card["title"].text ?? "", description: card["description"].text ?? "")
    draft.setDue(card["dueAt"].text ?? "", notes: &assembler.builder.notes)
    draft.isDone = card["endAt"].exists || card["dueComplete"].isTrue
    draft.number = card["cardNumber"].count
    draft.coverColor = card["color"].text.flatMap {
      $0 == "white" ? nil : LabelColor(resembling: $0)
    }
    draft.labels = card["labelIds"].elements.asManyAsFit.compactMap { names.labels[$0.text ?? ""] }
    for key in Array(card["assignees"].elements.asManyAsFit) + card["members"].elements.asManyAsFit
    {
      if let name = names.users[key.text ?? ""] {
        draft.assignees.append(try assembler.names.person(named: name))
      } else {
        assembler.builder.notes.count(.unknownPerson)
      }
    }
    if names.swimlanes.count > 1, let lane = names.swimlanes[card["swimlaneId"].text ?? ""] {
      draft.custom.append(("Swimlane", lane))
    }
    for (key, name) in [("startAt", "Start"), ("endAt", "End"), ("requestedBy", "Requested by")] {
      draft.custom.append((name, card[key].text ?? ""))
    }
    for field in card["customFields"].records.asManyAsFit {
      guard let value = field["value"].text?.nonBlank else { continue }
      guard let name = names.fields[field["_id"].text ?? ""] else {
        assembler.builder.notes.count(.unknownField)
        continue
      }
      draft.custom.append((name, names.fields[value] ?? value))
    }
    return draft
  }

  /// Older exports have the items inside their checklist.
  private static func addChecklists(of board: JSONRecord, _ assembler: BoardAssembler)
    throws(ImportError)
  {
    var items = board["checklistItems"].grouped(by: "checklistId")
    for checklist in try board["checklists"].records(by: "sort") {
      guard let card = assembler.card(withKey: checklist["cardId"]) else {
        assembler.builder.notes.count(.strayChecklist)
        continue
      }
      let own =
        items.removeValue(forKey: checklist["_id"].text ?? "") ?? Array(checklist["items"].elements)
      let name = checklist["title"].text ?? ""
      for item in try own.records(by: "sort") {
        let draft = CardDraft(
          title: item["title"].text ?? "", isDone: item["isFinished"].isTrue, inChecklist: name)
        assembler.builder.place(try assembler.builder.makeCard(draft), in: card)
      }
    }
  }
}
