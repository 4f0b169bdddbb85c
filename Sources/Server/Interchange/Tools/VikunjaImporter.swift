import LiftboardCore

/// Reads a project in the `data.json` of Vikunja's export.
enum VikunjaImporter: ToolImporter {
  static let format = ImportReport.Format(rawValue: "vikunja")

  /// Older exports have their projects, called lists, inside namespaces.
  static func boards(in json: JSONView, root: JSONRecord) -> [FoundBoard] {
    var (found, pending) = (
      [FoundBoard](), Array(json.records.prefix(ImportReading.columnLimit).reversed())
    )
    while let project = pending.popLast(), found.count < ImportReading.columnLimit {
      guard project["hex_color"].exists else { continue }
      if project["identifier"].exists || project["buckets"].exists || project["tasks"].exists {
        let hasCards = project["tasks"].elements.contains(where: \.isObject)
        found.append((project["title"].text ?? "", hasCards, project.view))
      }
      for name in ["lists", "child_projects"] {
        pending += project[name].records.prefix(ImportReading.columnLimit).reversed()
      }
    }
    return found
  }

  static func read(_ project: JSONRecord, into assembler: BoardAssembler) throws(ImportError) {
    let builder = assembler.builder
    // Each Kanban view has buckets of its own. The first one's are taken.
    let view = project["buckets"].records.first { _ in true }?["project_view_id"].text
    var buckets: Set<String> = []
    for bucket in project["buckets"].records where bucket["project_view_id"].text == view {
      buckets.insert(bucket["id"].text ?? "")
      try assembler.addList(
        bucket["title"], key: bucket["id"], at: bucket["position"], limit: bucket["limit"].count)
    }
    var places = project["task_buckets"].grouped(by: "task_id")
    var positions = project["positions"].grouped(by: "task_id")

    for task in project["tasks"].records {
      let key = task["id"].text ?? ""
      let bucket = places.removeValue(forKey: key)?.compactMap { $0["bucket_id"].text }.first(
        where: buckets.contains)
      let position = positions.removeValue(forKey: key)?.first {
        $0["project_view_id"].text == view
      }?["position"]
      let id = try assembler.addCard(
        draft(of: task, assembler), key: key, list: bucket ?? task["bucket_id"].text,
        parent: task["related_tasks"]["parenttask"].records.first { _ in true }?["id"].text,
        at: position ?? task[task["kanban_position"].exists ? "kanban_position" : "position"])
      for comment in task["comments"].records {
        try builder.addComment(
          SimpleHTML.markdown(of: comment["comment"].text ?? ""),
          by: name(of: comment["author"].record),
          at: comment["created"].instant, on: id)
      }
      builder.notes.count(
        .fileNotRead, times: task["attachments"].elements.count(where: \.isObject))
    }
    try assembler.place()
    builder.sortCommentsByTime()
  }

  private static func name(of user: JSONRecord) -> String? {
    user["name"].text?.nonBlank ?? user["username"].text?.nonBlank
  }

  private static func draft(of task: JSONRecord, _ assembler: BoardAssembler) throws(ImportError)
    -> CardDraft
  {
    /// Go writes a time that is not set as the year 1.
    func date(_ name: String) -> String { task[name].instant?.description ?? "" }

    var draft = CardDraft(
      title: task["title"].text ?? "",
      description: SimpleHTML.markdown(of: task["description"].text ?? ""))
    draft.isDone = task["done"].isTrue
    draft.setDue(date("due_date"), notes: &assembler.builder.notes)
    draft.number = task["index"].count
    draft.coverColor = LabelColor(hex: task["hex_color"].text ?? "")
    draft.custom = [("Start", date("start_date")), ("End", date("end_date"))]
    if let priority = task["priority"].count, priority > 0 {
      draft.custom.append(("Priority", String(priority)))
    }
    for label in task["labels"].records.asManyAsFit {
      draft.labels.append(
        try assembler.names.label(
          named: label["title"].text ?? "", color: LabelColor(hex: label["hex_color"].text ?? "")))
    }
    for name in task["assignees"].records.asManyAsFit.compactMap(name(of:)) {
      draft.assignees.append(try assembler.names.person(named: name))
    }
    return draft
  }
}
