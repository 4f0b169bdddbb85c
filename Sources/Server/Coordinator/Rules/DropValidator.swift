import LiftboardCore
import LiftboardJSON
import LiftboardWording

/// Rules 3 and 4: checks a drop's items against one container, one at a time, and counts those
/// that pass. No check walks a subtree.
struct DropValidator {
  /// How much a drop adds to a board.
  private struct Growth {
    var items = 0
    var textBytes = 0
  }

  private let coordinator: Coordinator
  private let container: ItemID
  private let containerItem: Item
  private let containerKind: Item.Kind
  private let base: Int

  private var entering = 0
  private var enteringFiles = 0
  private var enteringOrigins: Set<ItemID> = []
  private var growth = Growth()

  // These are the same for every item, and so are worked out once.
  private lazy var unaccepted = coordinator.unaccepted(by: container)
  private lazy var duplicate = coordinator.duplicate(in: container)
  /// The container and all above it.
  private lazy var path = [container] + board.ancestors(of: container)
  private lazy var levelsAbove = path.count { [board] in board[$0]?.kind == .card }

  private var board: Board { coordinator.board }

  init(_ coordinator: Coordinator, container: ItemID, base: Int) {
    self.coordinator = coordinator
    self.container = container
    containerItem = coordinator.board[container] ?? Item()
    containerKind = containerItem.kind
    self.base = base
  }

  /// Counts the item in, or returns the first rule that it breaks.
  mutating func admit(
    _ landing: Coordinator.Landing, unless editRefusal: Refusal?, filters: inout TypeFilters
  ) -> Refusal? {
    let item = landing.item
    guard let subject = landing.revision?.item ?? coordinator.subject(of: item) else {
      return .gone
    }
    let kind = subject.kind
    if let refusal = reusedID(item) { return refusal }
    if let refusal = misfit(item, kind) { return refusal }
    if let refusal = obstacle(toMoving: item) { return refusal }
    if isTooDeep(item, kind) { return .tooDeep }
    if let editRefusal { return editRefusal }
    if item.isMove, board.parent(of: item.landingID) == container { return nil }

    if containerItem.fields.has("accepts"),
      !filters.container(container, accepts: item, subject: subject, on: board)
    {
      return unaccepted
    }
    let origin = containerItem.isUnique && kind == .card ? subject.origin ?? item.source : nil
    if let origin,
      enteringOrigins.contains(origin) || board.container(container, holdsLineOf: origin)
    {
      return duplicate
    }
    let isFile = kind == .placeholder && containerKind == .card
    if isFile, !coordinator.hasRoom(forFiles: enteringFiles + 1, on: container) {
      return .tooManyFiles
    }
    if !item.isMove {
      let total = growth(with: item, subject)
      if let refusal = tooLarge(item, total: total) { return refusal }
      growth = total
    }
    entering += 1
    if isFile { enteringFiles += 1 }
    if let origin { enteringOrigins.insert(origin) }
    return nil
  }

  /// Rule 4: the refusal for all that was admitted, if together it passes the list's limit.
  var overflow: Refusal? {
    guard entering > 0, let limit = containerItem.limit,
      board.childCount(of: container) + entering > limit
    else { return nil }
    return coordinator.full(container, limit: limit)
  }

  private func reusedID(_ item: DropItem) -> Refusal? {
    !item.isMove && coordinator.wasUsed(item.landingID) ? .exists : nil
  }

  private func misfit(_ item: DropItem, _ kind: Item.Kind) -> Refusal? {
    if containerKind == .placeholder { return .misfit(.intoPlaceholder) }
    guard board.fits(kind, in: container) else { return .misplaced(kind) }
    if kind == .placeholder, case .copy = item { return .misfit(.copyOfPlaceholder) }
    return nil
  }

  private mutating func obstacle(toMoving item: DropItem) -> Refusal? {
    guard case .move(let id, let liftedAt) = item else { return nil }
    if let list = board.lockedList(around: id), list != id { return coordinator.locked(list) }
    if let refusal = coordinator.conflict(moving: id, since: liftedAt ?? base) { return refusal }
    // Only what has children can lie above the container.
    return id == container || (board.childCount(of: id) > 0 && path.contains(id)) ? .cycle : nil
  }

  private mutating func isTooDeep(_ item: DropItem, _ kind: Item.Kind) -> Bool {
    // Whatever is on the board fits at the top level.
    guard kind == .card, containerKind == .card else { return false }
    let levels = item.source.map { board.subtreeSize(of: $0).cardLevels } ?? 1
    return levelsAbove + levels > Limits.cardLevels
  }

  private func growth(with item: DropItem, _ subject: Item) -> Growth {
    let copied = item.source.map(board.subtreeSize)
    return Growth(
      items: growth.items + (copied?.items ?? 1),
      textBytes: growth.textBytes + (copied?.textBytes ?? subject.textBytes))
  }

  private func tooLarge(_ item: DropItem, total: Growth) -> Refusal? {
    if case .promise(_, let file) = item, file.size > coordinator.fileLimit {
      return .fileTooLarge(limit: coordinator.fileLimit)
    }
    if total.textBytes > Limits.copiedBytes { return .copyTooLarge }
    guard coordinator.hasRoom(forText: total.textBytes) else { return .tooMuchText }
    return board.ids.count + total.items > Limits.boardItems ? .boardFull : nil
  }
}
