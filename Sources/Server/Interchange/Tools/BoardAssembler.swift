import LiftboardCore

/// Takes lists and cards that refer to each other by their tool's ids, in any order, and places
/// them by their positions.
final class BoardAssembler {
  private typealias Entry = (id: ItemID, list: String?, parent: String?, isArchived: Bool)

  let builder: BoardBuilder
  let names: NameResolver

  private var newLists = PositionSorter<
    (key: String, title: String, limit: Int?, isArchived: Bool)
  >()
  private var entries = PositionSorter<Entry>()
  private var cards: [String: ItemID] = [:]

  init(_ builder: BoardBuilder) {
    self.builder = builder
    names = NameResolver(builder)
  }

  func addList(
    _ title: JSONView, key: JSONView, at position: JSONView, limit: Int? = nil,
    isArchived: Bool = false
  ) throws(ImportError) {
    try newLists.add(
      (key.text ?? "", title.text ?? "", limit == 0 ? nil : limit, isArchived), at: position)
  }

  /// - Parameter parent: the key of the card that it is under, if that is in the file.
  @discardableResult
  func addCard(
    _ draft: CardDraft, key: String?, list: String?, parent: String? = nil, at position: JSONView,
    isArchived: Bool = false
  ) throws(ImportError) -> ItemID {
    let id = try builder.makeCard(draft)
    if let key, cards[key] == nil { cards[key] = id }
    try entries.add((id, list, parent?.nonBlank, isArchived), at: position)
    return id
  }

  func card(withKey key: JSONView) -> ItemID? { key.text.flatMap { cards[$0] } }

  /// Places all that has been added. Subcards that are placed afterwards come after these.
  func place() throws(ImportError) {
    var lists: [String: ItemID] = [:]
    for list in newLists.inOrder where lists[list.key] == nil {
      lists[list.key] = try builder.addList(
        list.title, limit: list.limit, isArchived: list.isArchived)
    }
    let ordered = entries.inOrder
    let indices = Dictionary(zip(ordered.map(\.id), 0...)) { first, _ in first }
    let families = ordered.map { entry in
      let parent = entry.parent.flatMap { cards[$0] }.flatMap { indices[$0] }
      return (entry.id, parent.flatMap { entry.isArchived && !ordered[$0].isArchived ? nil : $0 })
    }
    var strayList: ItemID?
    try builder.placeFamilies(families) { index throws(ImportError) in
      if ordered[index].isArchived { return .archive }
      if let list = ordered[index].list.flatMap({ lists[$0] }) { return list }
      if !lists.isEmpty { builder.notes.count(.noList) }
      if let strayList { return strayList }
      let list = try builder.addList(
        lists.isEmpty ? BoardBuilder.onlyListTitle : BoardBuilder.strayListTitle)
      strayList = list
      return list
    }
  }
}
