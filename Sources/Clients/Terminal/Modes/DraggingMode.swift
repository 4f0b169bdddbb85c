import LiftboardClient
import LiftboardCore
import LiftboardProtocol

/// Lifts items, and takes the keys that aim and drop them.
struct DraggingMode: WorkspaceUser {
  let workspace: Workspace

  func lift(_ items: [ItemID]) {
    guard isLiftable(items) else { return }
    client.lift(items, base: scene.live.position)
    hold(HeldItems(items, on: scene.board, scene.layout))
  }

  func handle(_ key: Key, _ held: HeldItems) {
    var held = held
    let targets = DropTargets(held, on: scene.board, scene.layout)
    switch key {
    case .enter, " ": return drop()
    case .escape: return cancel()
    case "c": held.isCopy.toggle()
    case _ where key.listIndex != nil && !held.holdsLists:
      guard let column = scene.layout.columns.dropFirst(key.listIndex ?? 0).first else { return }
      held.aim = targets.gap(in: column.list, at: 0)
    case "i": held.aim = targets.nestingToggled
    case "d": held.aim = held.aim == .archive ? targets.stepped(.up) : .archive
    default:
      guard let (direction, count) = workspace.stride(of: key) else { return }
      held.aim = targets.stepped(direction, by: count)
    }
    hold(held)
  }

  /// Shows the drag as it now stands, here and to everyone else.
  func hold(_ held: HeldItems, at pointer: Pointer? = nil) {
    scene.mode = .dragging(held)
    client.hover(over: scene.targets?.destination, copying: held.isCopy, at: pointer)
  }

  func drop() {
    let destination = scene.targets?.destination
    (scene.mode, workspace.pressed) = (.browsing, nil)
    guard let receipt = client.drop(base: scene.live.position), let destination else { return }
    scene.selection = []
    ops.track(receipt, as: .drop(at: destination))
  }

  func cancel() {
    (scene.mode, workspace.pressed) = (.browsing, nil)
    client.release()
  }

  /// A whole drag of one step.
  func nudge(_ direction: Direction) {
    guard isLiftable(scene.subjects) else { return }
    var held = HeldItems(scene.subjects, on: scene.board, scene.layout)
    // Only a sideways step leaves the template.
    held.isCopy = held.isCopy && !direction.isVertical
    let start = held.aim
    held.aim = DropTargets(held, on: scene.board, scene.layout).stepped(direction)
    guard held.aim != start,
      let destination = DropTargets(held, on: scene.board, scene.layout).destination
    else { return }
    let items: [DropItem] = held.items.map { held.isCopy ? .copy($0, as: .random()) : .move($0) }
    ops.drop(items, at: destination)
  }

  /// Sends the items to the end of a list.
  func send(_ items: [ItemID], to list: ItemID) {
    guard isLiftable(items) else { return }
    let isCopy = HeldItems(items, on: scene.board, scene.layout).isCopy
    scene.selection = []
    ops.drop(items.map { isCopy ? .copy($0, as: .random()) : .move($0) }, at: Destination(in: list))
  }

  private func isLiftable(_ items: [ItemID]) -> Bool {
    if items.count > Limits.dropItems {
      scene.notice = Span("At most \(Limits.dropItems) cards can be lifted at once.", .warning)
    }
    return (1...Limits.dropItems).contains(items.count)
  }
}
