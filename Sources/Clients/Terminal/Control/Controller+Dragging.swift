import LiftboardCore
import LiftboardProtocol

extension Controller {
  mutating func lift(_ items: [ItemID]) {
    guard isLiftable(items) else { return }
    client.lift(items, base: scene.live.position)
    hold(Grip(items, on: scene.board, scene.outline))
  }

  mutating func drag(_ grip: Grip, _ key: Key) {
    var grip = grip
    let aiming = Aiming(grip, on: scene.board, scene.outline)
    switch key {
    case .enter, " ": return drop(grip)
    case .escape: return cancelDrag()
    case "c": grip.isCopy.toggle()
    case "i": grip.aim = aiming.nestingToggled
    case "d": grip.aim = grip.aim == .archive ? aiming.stepped(.up) : .archive
    default:
      guard let (direction, count) = stride(of: key) else { return }
      grip.aim = aiming.stepped(direction, by: count)
    }
    hold(grip)
  }

  /// Shows the drag as it now stands, here and to everyone else.
  mutating func hold(_ grip: Grip, at pointer: Pointer? = nil) {
    scene.mode = .dragging(grip)
    client.hover(over: scene.aiming?.destination, copying: grip.isCopy, at: pointer)
  }

  mutating func drop(_ grip: Grip) {
    let destination = scene.aiming?.destination
    (scene.mode, pressed) = (.browsing, nil)
    guard let receipt = client.drop(base: scene.live.position), let destination else { return }
    scene.selection = []
    note(receipt, as: .drop(at: destination))
  }

  mutating func cancelDrag() {
    (scene.mode, pressed) = (.browsing, nil)
    client.release()
  }

  /// A whole drag of one step.
  mutating func nudge(_ direction: Direction) {
    guard isLiftable(scene.subjects) else { return }
    var grip = Grip(scene.subjects, on: scene.board, scene.outline)
    // Only a sideways step leaves the template.
    grip.isCopy = grip.isCopy && !direction.isVertical
    let start = grip.aim
    grip.aim = Aiming(grip, on: scene.board, scene.outline).stepped(direction)
    guard grip.aim != start,
      let destination = Aiming(grip, on: scene.board, scene.outline).destination
    else { return }
    let items: [DropItem] = grip.items.map { grip.isCopy ? .copy($0, as: .random()) : .move($0) }
    drop(items, at: destination)
  }

  private mutating func isLiftable(_ items: [ItemID]) -> Bool {
    if items.count > Limits.dropItems {
      scene.notice = Span("At most \(Limits.dropItems) cards can be lifted at once.", .warning)
    }
    return (1...Limits.dropItems).contains(items.count)
  }
}
