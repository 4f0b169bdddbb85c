import LiftboardCore
import LiftboardJSON
import LiftboardWording

/// Rules 3 and 4: lets a drop's items into one container, one at a time, and keeps count.
struct Gate {
  private let coordinator: Coordinator
  private let container: ItemID
  private let host: Item
  /// The container and all above it.
  private let path: [ItemID]
  private let base: Int

  private var entering = 0
  private var enteringOrigins: Set<ItemID> = []
  private var made = Footprint()

  private var board: Board { coordinator.board }

  init(_ coordinator: Coordinator, container: ItemID, base: Int) {
    self.coordinator = coordinator
    self.container = container
    self.host = coordinator.board[container] ?? Item()
    self.path = [container] + coordinator.board.ancestors(of: container)
    self.base = base
  }

  /// Counts the item in, or returns the first rule that it breaks.
  mutating func admit(_ item: DropItem) -> Refusal? {
    guard let subject = coordinator.subject(of: item) else { return .gone }
    let enters = !item.isMove || board.parent(of: item.landingID) != container
    let origin = subject.kind == .card ? subject.origin ?? item.source : nil
    let total = made + coordinator.footprint(of: item)

    let refusal =
      reuse(item) ?? misfit(item, subject.kind) ?? obstacle(toMoving: item)
      ?? tooDeep(item, subject.kind) ?? (enters ? unwanted(item, subject, origin: origin) : nil)
      ?? tooLarge(item, total: total)
    if refusal == nil {
      made = total
      if enters { entering += 1 }
      if enters, host.isUnique, let origin { enteringOrigins.insert(origin) }
    }
    return refusal
  }

  /// Rule 4: the refusal for all that was admitted, if together it is too much.
  var overflow: Refusal? {
    guard entering > 0, let limit = host.limit, board.childCount(of: container) + entering > limit
    else { return nil }
    return coordinator.full(container, limit: limit)
  }

  private func reuse(_ item: DropItem) -> Refusal? {
    !item.isMove && coordinator.wasUsed(item.landingID) ? .exists : nil
  }

  private func misfit(_ item: DropItem, _ kind: Item.Kind) -> Refusal? {
    if host.kind == .placeholder { return .misfit(.intoPlaceholder) }
    guard board.fits(kind, in: container) else { return .misplaced(kind) }
    if kind == .placeholder, case .copy = item { return .misfit(.copyOfPlaceholder) }
    return nil
  }

  private func obstacle(toMoving item: DropItem) -> Refusal? {
    guard case .move(let id, let liftedAt) = item else { return nil }
    if let list = board.parent(of: id).flatMap(board.lockedList) { return coordinator.locked(list) }
    let lifted = liftedAt ?? base
    if let rival = coordinator.placer(of: id, since: lifted) {
      return coordinator.moved(id, by: rival)
    }
    for above in board.ancestors(of: id) {
      let archived = coordinator.conflicts.writes[above]?.archived
      if let rival = archived?.rival(of: coordinator.peer, since: lifted) {
        return coordinator.archived(above, around: id, by: rival)
      }
    }
    return path.contains(id) ? .cycle : nil
  }

  private func tooDeep(_ item: DropItem, _ kind: Item.Kind) -> Refusal? {
    // Whatever is on the board fits at the top level.
    guard kind == .card, host.kind == .card else { return nil }
    let above = path.count { board[$0]?.kind == .card }
    return above + (item.source.map(cardLevels) ?? 1) > Limits.cardLevels ? .tooDeep : nil
  }

  private func cardLevels(of id: ItemID) -> Int {
    guard board[id]?.kind == .card else { return 0 }
    return 1 + (board.children(of: id).map(cardLevels).max() ?? 0)
  }

  private func unwanted(_ item: DropItem, _ subject: Item, origin: ItemID?) -> Refusal? {
    if let accepts = host.accepts {
      let types =
        if case .new(_, _, let type?) = item { [type] } else if let type = subject.mediaType {
          [type]
        } else { [.card] + subject.files.map(\.mediaType) }
      let hasFile = subject.kind == .placeholder || !subject.files.isEmpty
      guard
        types.contains(where: { accepts.contains(where: $0.matches) })
          || (hasFile && accepts.contains(.anyFile))
      else {
        return coordinator.unaccepted(by: container)
      }
    }
    if host.isUnique, let origin,
      enteringOrigins.contains(origin) || board.container(container, holdsLineOf: origin)
    {
      return coordinator.duplicate(in: container)
    }
    return nil
  }

  private func tooLarge(_ item: DropItem, total: Footprint) -> Refusal? {
    if item.isMove { return nil }
    if case .promise(_, let file) = item, file.size > coordinator.fileLimit {
      return .fileTooLarge(limit: coordinator.fileLimit)
    }
    if total.textBytes > Limits.copiedBytes { return .copyTooLarge }
    guard coordinator.hasRoom(forText: total.textBytes) else { return .tooMuchText }
    return board.ids.count + total.items > Limits.boardItems ? .boardFull : nil
  }
}
