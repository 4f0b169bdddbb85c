import LiftboardCore
import LiftboardJSON

/// Reads a board's JSON export from Trello. Any key may be missing.
final class TrelloImporter {
  private let root: JSONRecord
  private let builder: BoardBuilder
  private let resolver: TrelloLabelsAndMembers
  private let customFields: TrelloCustomFields
  private let checklists: TrelloChecklists
  private let comments: TrelloComments

  private var lists: [String: ItemID] = [:]
  private var cards: [String: ItemID] = [:]
  private var votes: [ItemID: Int] = [:]
  private var strayList: ItemID?

  init(_ root: JSONRecord, builder: BoardBuilder) throws(ImportError) {
    self.root = root
    self.builder = builder
    resolver = try TrelloLabelsAndMembers(root, builder: builder)
    customFields = TrelloCustomFields(root)
    checklists = TrelloChecklists(builder: builder, resolver: resolver)
    comments = TrelloComments(builder: builder, resolver: resolver)
  }

  /// Other tools have `lists` and `cards` too, but none has these members in them.
  static func recognizes(_ root: JSONRecord) -> Bool {
    guard root["lists"].isArray || root["cards"].isArray else { return false }
    let cards = Array(root["cards"].records.prefix(20))
    guard cards.isEmpty else {
      let marks = [
        "idList", "idBoard", "idShort", "pos", "badges", "actions", "checklists",
        "customFieldItems",
      ]
      return cards.contains { card in !card["title"].exists && marks.contains { card[$0].exists } }
        || (cards.allSatisfy { $0["name"].exists } && hasMarks(root))
    }
    return root["lists"].records.allSatisfy { list in
      list["name"].exists && !list.view.members.contains { $0.value.records.contains { _ in true } }
    } && (hasMarks(root) || !root["title"].exists && !root["tasks"].exists && !root["items"].exists)
  }

  /// A board as a workspace lists it, perhaps without its lists and cards.
  static func recognizesSummary(_ board: JSONRecord) -> Bool {
    recognizes(board) || hasMarks(board) || board["idOrganization"].exists
  }

  private static func hasMarks(_ root: JSONRecord) -> Bool {
    ["labelNames", "prefs", "shortLink", "pluginData", "customFields"].contains { root[$0].exists }
  }

  func read() throws(ImportError) {
    builder.title = root["name"].text ?? ""
    if root["desc"].string?.nonBlank != nil {
      builder.notes.remark("The board's own description was left out, since a board here has none.")
    }
    try readLists()
    try readCards()
    for checklist in root["checklists"].records {
      try checklists.collect(checklist, on: checklist["idCard"].text.flatMap { cards[$0] })
    }
    try checklists.addAsSubcards()
    for action in root["actions"].records where TrelloComments.isComment(action) {
      try comments.add(action, on: action["data"]["card"]["id"].text.flatMap { cards[$0] })
    }
    comments.finish()
    // Trello has no budget. This one shows the votes, and leaves everyone some more.
    if let most = votes.values.max() {
      builder.update(.board, ["voteBudget": .int(min(most + 5, Limits.voteBudget))])
    }
  }

  private func readLists() throws(ImportError) {
    for list in try root["lists"].records(by: "pos") {
      let key = list["id"].text ?? ""
      guard key.isEmpty || lists[key] == nil else { continue }
      lists[key] = try builder.addList(
        list["name"].text ?? "", limit: list["softLimit"].count.flatMap { $0 > 0 ? $0 : nil },
        isArchived: list["closed"].isTrue)
    }
  }

  /// Cards are made as they come and placed afterwards, so that each is read only once.
  private func readCards() throws(ImportError) {
    var placings = PositionSorter<(card: ItemID, container: ItemID)>()
    for card in root["cards"].records {
      let key = card["id"].text
      let id = try builder.makeCard(draft(of: card))
      if let key, cards[key] == nil { cards[key] = id }
      try placings.add((id, container(of: card)), at: card["pos"])
      try checklists.collectAll(of: card, on: id)
      try comments.addAll(of: card, on: id)
    }
    for (card, container) in placings.inOrder { builder.place(card, in: container) }
  }

  private func container(of card: JSONRecord) throws(ImportError) -> ItemID {
    if card["closed"].isTrue { return .archive }
    if let list = card["idList"].text.flatMap({ lists[$0] }) { return list }
    builder.notes.count(.noList)
    if let strayList { return strayList }
    let list = try builder.addList(BoardBuilder.strayListTitle)
    strayList = list
    return list
  }

  private func draft(of card: JSONRecord) throws(ImportError) -> CardDraft {
    let badges = card["badges"].record
    var draft = CardDraft(title: card["name"].text ?? "")
    draft.description = card["desc"].text ?? ""
    draft.isDone = card["dueComplete"].isTrue
    draft.setDue(card["due"].text ?? badges["due"].text ?? "", notes: &builder.notes)
    draft.labels = try resolver.labels(of: card)
    draft.assignees = try resolver.members(of: card)
    draft.custom += customFields.values(of: card, notes: &builder.notes)
    for (key, name) in [("start", "Start"), ("locationName", "Location"), ("address", "Address")] {
      if let value = card[key].string { draft.custom.append((name, value)) }
    }
    for attachment in try card["attachments"].records(by: "pos") {
      draft.attachments.append(
        Attachment(name: attachment["name"].text ?? "", address: attachment["url"].string ?? ""))
      if attachment["isUpload"].isTrue { builder.notes.count(.linkedUpload) }
    }
    draft.number = card["idShort"].count
    draft.coverColor = card["cover"]["color"].string.flatMap { LabelColor($0) }
    draft.voters = try resolver.voters(on: card)
    builder.notes.count(.strayVote, times: (badges["votes"].count ?? 0) - draft.voters.count)
    for voter in draft.voters { votes[voter, default: 0] += 1 }
    if card["idAttachmentCover"].exists || card["stickers"].elements.contains(where: \.exists) {
      builder.notes.count(.cover)
    }
    return draft
  }
}
