import LiftboardCore

/// Reads what Planka answers to `GET /api/boards/ID`, since it has no export of its own.
enum PlankaImporter: ToolImporter {
  static let format = ImportReport.Format(rawValue: "planka")

  static func boards(in json: JSONView, root: JSONRecord) -> [FoundBoard] {
    let included = root["included"].record
    guard root["item"].isObject, included["lists"].isArray, included["cardLabels"].isArray else {
      return []
    }
    return [(root["item"]["name"].text ?? "", true, included.view)]
  }

  static func read(_ board: JSONRecord, into assembler: BoardAssembler) throws(ImportError) {
    let builder = assembler.builder
    var (archives, closed) = (Set<String>(), Set<String>())
    for list in board["lists"].records {
      if list["type"].text == "closed" { closed.insert(list["id"].text ?? "") }
      if ["archive", "trash"].contains(list["type"].text) {
        archives.insert(list["id"].text ?? "")
      } else {
        try assembler.addList(list["name"], key: list["id"], at: list["position"])
      }
    }
    var (labels, people) = ([String: ItemID](), [String: ItemID]())
    for label in try board["labels"].records(by: "position") {
      labels[label["id"].text ?? ""] = try assembler.names.label(
        named: label["name"].text ?? "", color: LabelColor(resembling: label["color"].text ?? ""))
    }
    for user in board["users"].records {
      guard let name = user["name"].text?.nonBlank ?? user["username"].text else { continue }
      people[user["id"].text ?? ""] = try assembler.names.person(named: name)
    }
    let fields = board["customFields"].grouped(by: "id").mapValues {
      $0[0]["name"].text?.clipped(toCharacters: Limits.nameCharacters)
    }
    var cardLabels = board["cardLabels"].grouped(by: "cardId")
    var members = board["cardMemberships"].grouped(by: "cardId")
    var values = board["customFieldValues"].grouped(by: "cardId")
    var attachments = board["attachments"].grouped(by: "cardId")

    for card in board["cards"].records {
      let (key, list) = (card["id"].text ?? "", card["listId"].text ?? "")
      var draft = CardDraft(
        title: card["name"].text ?? "", description: card["description"].text ?? "")
      draft.setDue(card["dueDate"].text ?? "", notes: &builder.notes)
      draft.isDone =
        closed.contains(list)
        || ["isClosed", "isDueCompleted", "isDueDateCompleted"].contains {
          card[$0].isTrue
        }
      draft.labels = (cardLabels.removeValue(forKey: key) ?? []).compactMap {
        labels[$0["labelId"].text ?? ""]
      }
      draft.assignees = (members.removeValue(forKey: key) ?? []).compactMap {
        people[$0["userId"].text ?? ""]
      }
      draft.custom = [("Start", card["startDate"].text ?? "")]
      for value in values.removeValue(forKey: key) ?? [] {
        guard case let name?? = fields[value["customFieldId"].text ?? ""] else {
          builder.notes.count(.unknownField)
          continue
        }
        draft.custom.append((name, value["content"].text ?? ""))
      }
      let attached = attachments.removeValue(forKey: key) ?? []
      draft.attachments = attached.filter { $0["type"].text == "link" }.map {
        Attachment(name: $0["name"].text ?? "", address: $0["data"]["url"].text ?? "")
      }
      builder.notes.count(.fileNotRead, times: attached.count - draft.attachments.count)
      builder.notes.count(.commentNotInExport, times: card["commentsTotal"].count ?? 0)
      try assembler.addCard(
        draft, key: key, list: list, at: card["position"], isArchived: archives.contains(list))
    }
    try assembler.place()
    try addTasks(of: board, people: people, assembler)
  }

  /// Since Planka 2, a card's tasks are in lists. Before, each named its card.
  private static func addTasks(
    of board: JSONRecord, people: [String: ItemID], _ assembler: BoardAssembler
  )
    throws(ImportError)
  {
    func add(_ task: JSONView, to key: JSONView, in list: String = "") throws(ImportError) {
      guard let card = assembler.card(withKey: key) else { return }
      var draft = CardDraft(
        title: task["name"].text ?? "", isDone: task["isCompleted"].isTrue, inChecklist: list)
      if let person = task["assigneeUserId"].text.flatMap({ people[$0] }) {
        draft.assignees = [person]
      }
      assembler.builder.place(try assembler.builder.makeCard(draft), in: card)
    }
    var tasks = board["tasks"].grouped(by: "taskListId")
    for task in try (tasks.removeValue(forKey: "") ?? []).records(by: "position") {
      try add(task, to: task["cardId"])
    }
    for list in try board["taskLists"].records(by: "position") {
      for task in try (tasks.removeValue(forKey: list["id"].text ?? "") ?? []).records(
        by: "position")
      {
        try add(task, to: list["cardId"], in: list["name"].text ?? "")
      }
    }
  }
}
