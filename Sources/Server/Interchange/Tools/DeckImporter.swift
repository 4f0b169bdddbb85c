import LiftboardCore

/// Reads what Nextcloud Deck's `occ deck:export` writes.
enum DeckImporter: ToolImporter {
  static let format = ImportReport.Format(rawValue: "deck")

  /// Older exports are the boards alone, and one board may be saved by itself.
  static func boards(in json: JSONView, root: JSONRecord) -> [FoundBoard] {
    let boards =
      root["stacks"].exists
      ? [root]
      : Array(
        (root["boards"].exists ? root["boards"] : json).values.prefix(ImportReading.columnLimit))
    return boards.filter { $0["title"].exists && ($0["stacks"].isArray || $0["stacks"].isObject) }
      .map { board in
        let hasCards = board["stacks"].values.contains { $0["cards"].values.contains { _ in true } }
        return (board["title"].text ?? "", hasCards, board.view)
      }
  }

  static func read(_ board: JSONRecord, into assembler: BoardAssembler) throws(ImportError) {
    for label in board["labels"].values { _ = try self.label(label, assembler) }
    for stack in board["stacks"].values {
      // Older versions write a stack's cards apart from it: with no title, or inside another stack.
      if stack["title"].exists {
        try assembler.addList(
          stack["title"], key: stack["id"], at: stack["order"], isArchived: isDeleted(stack))
      }
      for card in stack["cards"].values {
        let id = try assembler.addCard(
          draft(of: card, assembler), key: nil, list: card["stackId"].text ?? stack["id"].text,
          at: card["order"], isArchived: card["archived"].isTrue || isDeleted(card))
        try addComments(of: card, on: id, assembler.builder)
      }
    }
    try assembler.place()
    assembler.builder.sortCommentsByTime()
  }

  private static func isDeleted(_ record: JSONRecord) -> Bool { record["deletedAt"].count ?? 0 > 0 }

  private static func label(_ label: JSONRecord, _ assembler: BoardAssembler) throws(ImportError)
    -> ItemID
  {
    try assembler.names.label(
      named: label["title"].text ?? "", color: LabelColor(hex: label["color"].text ?? ""))
  }

  private static func draft(of card: JSONRecord, _ assembler: BoardAssembler) throws(ImportError)
    -> CardDraft
  {
    var draft = CardDraft(
      title: card["title"].text ?? "", description: card["description"].text ?? "")
    draft.setDue(card["duedate"].text ?? "", notes: &assembler.builder.notes)
    draft.isDone = card["done"].instant != nil
    draft.coverColor = LabelColor(hex: card["color"].text ?? "")
    draft.custom.append(("Start", card["startdate"].text ?? ""))
    for record in card["labels"].values.asManyAsFit {
      draft.labels.append(try label(record, assembler))
    }
    for user in card["assignedUsers"].values.asManyAsFit {
      let participant = user["participant"]
      guard
        let name = participant["displayname"].text ?? participant["uid"].text ?? participant.text
      else { continue }
      draft.assignees.append(try assembler.names.person(named: name))
    }
    assembler.builder.notes.count(.fileNotRead, times: card["attachmentCount"].count ?? 0)
    return draft
  }

  private static func addComments(of card: JSONRecord, on id: ItemID, _ builder: BoardBuilder)
    throws(ImportError)
  {
    var missing = card["commentsCount"].count ?? 0
    for comment in card["comments"].values {
      missing -= 1
      try builder.addComment(
        comment["message"].text ?? "",
        by: comment["actorDisplayName"].text ?? comment["actorId"].text,
        at: comment["creationDateTime"].instant, on: id)
    }
    builder.notes.count(.commentNotInExport, times: missing)
  }
}
