import LiftboardCore

/// Turns checklists into subcards. All of a card's items lie directly under it, so that it shows
/// the progress that Trello did.
final class TrelloChecklists {
  private let builder: BoardBuilder
  private let resolver: TrelloLabelsAndMembers
  private var checklists = PositionSorter<(checklist: JSONView, card: ItemID)>()
  private var counts: [ItemID: Int] = [:]
  private var collected: Set<String> = []
  /// In old exports a card lists its checklists and their ticked items.
  private var owners: [String: ItemID] = [:]
  private var ticked: Set<String> = []

  init(builder: BoardBuilder, resolver: TrelloLabelsAndMembers) {
    self.builder = builder
    self.resolver = resolver
  }

  func collectAll(of card: JSONRecord, on id: ItemID) throws(ImportError) {
    for key in card["idChecklists"].elements { owners[key.text ?? ""] = id }
    for state in card["checkItemStates"].records where state["state"].string == "complete" {
      if let key = state["idCheckItem"].text { ticked.insert(key) }
    }
    for checklist in card["checklists"].records { try collect(checklist, on: id) }
  }

  func collect(_ checklist: JSONRecord, on card: ItemID?) throws(ImportError) {
    let key = checklist["id"].text
    if let key, !collected.insert(key).inserted { return }
    guard let card = card ?? key.flatMap({ owners[$0] }) else {
      return builder.notes.count(.strayChecklist)
    }
    guard checklist["checkItems"].elements.contains(where: \.isObject) else {
      return builder.notes.count(.emptyChecklist)
    }
    try checklists.add((checklist.view, card), at: checklist["pos"])
    counts[card, default: 0] += 1
  }

  func addAsSubcards() throws(ImportError) {
    for (view, card) in checklists.inOrder {
      let checklist = view.record
      let name = checklist["name"].text?.trimmed ?? ""
      let isNameTelling = name != "Checklist" || counts[card] != 1
      for item in try checklist["checkItems"].records(by: "pos") {
        var draft = CardDraft(title: item["name"].text ?? "")
        draft.isDone =
          item["state"].string == "complete" || item["id"].text.map(ticked.contains) == true
        draft.setDue(item["due"].text ?? "", notes: &builder.notes)
        if let person = try resolver.person(withID: item["idMember"]) { draft.assignees = [person] }
        if isNameTelling { draft.custom.append(("Checklist", name)) }
        builder.place(try builder.makeCard(draft), in: card)
      }
    }
  }
}
