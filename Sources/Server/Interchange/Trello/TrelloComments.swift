import LiftboardCore

/// Takes the comments out of Trello's actions, and counts those that the export no longer had.
final class TrelloComments {
  private let builder: BoardBuilder
  private let resolver: TrelloLabelsAndMembers
  private var seen: Set<String> = []
  /// How many each card says that it has, less those found so far.
  private var awaited: [ItemID: Int] = [:]

  init(builder: BoardBuilder, resolver: TrelloLabelsAndMembers) {
    self.builder = builder
    self.resolver = resolver
  }

  static func isComment(_ action: JSONRecord) -> Bool {
    ["commentCard", "copyCommentCard"].contains(action["type"].string)
  }

  /// Backup tools put a card's actions into the card.
  func addAll(of card: JSONRecord, on id: ItemID) throws(ImportError) {
    awaited[id] = card["badges"]["comments"].count
    for action in card["actions"].records where Self.isComment(action) { try add(action, on: id) }
  }

  func add(_ action: JSONRecord, on card: ItemID?) throws(ImportError) {
    if let key = action["id"].text, !seen.insert(key).inserted { return }
    guard let card else { return builder.notes.count(.strayComment) }
    awaited[card]? -= 1
    try builder.addComment(
      action["data"]["text"].text ?? "",
      by: TrelloLabelsAndMembers.name(of: action["memberCreator"].record)
        ?? resolver.name(ofMember: action["idMemberCreator"]),
      at: action["date"].instant, on: card)
  }

  func finish() {
    builder.sortCommentsByTime()
    builder.notes.count(.commentBeyondExport, times: awaited.values.reduce(0) { $0 + max($1, 0) })
  }
}
