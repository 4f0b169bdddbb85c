import LiftboardCore
import LiftboardProtocol

extension Controller {
  mutating func handle(_ mouse: Mouse) {
    let target = renderer.hits.area(at: mouse.point)?.target
    switch (mouse.action, scene.mode) {
    case (.wheel(let direction), .choosing(let menu)) where direction.isVertical:
      choose(direction == .up ? .up : .down, in: menu)
    case (.wheel(let direction), .browsing) where scene.page != nil:
      if let page = scene.page, direction.isVertical { read(page, direction == .up ? .up : .down) }
    case (.press, .browsing) where scene.page != nil, (.press, .choosing):
      if target != .panel { (scene.mode, scene.page) = (.browsing, nil) }
    case (.press, .browsing):
      scene.notice = nil
      press(target, mouse)
    case (.drag, .browsing):
      guard let pressed, mouse.point != pressed.point, mayEdit() else { return }
      lift(scene.selection.contains(pressed.item) ? scene.subjects : [pressed.item])
      if let grip = scene.grip { aim(grip, with: mouse) }
    case (.press, .dragging(let grip)), (.drag, .dragging(let grip)):
      aim(grip, with: mouse)
    case (.release, .dragging(let grip)):
      drop(grip)
    case (.release, _):
      pressed = nil
    case (.wheel(let direction), .browsing):
      if direction.isVertical { focusColumn(of: target?.item) }
      scene.moveFocus(direction, by: direction.isVertical ? 2 : 1)
    case (.wheel(let direction), .dragging(var grip)):
      grip.aim = Aiming(grip, on: scene.board, scene.outline).stepped(direction)
      hold(grip)
    default:
      break
    }
  }

  private mutating func press(_ target: HitMap.Target?, _ mouse: Mouse) {
    switch target {
    case .item(let item):
      scene.focus(on: item)
      pressed = (item, mouse.point)
    case .edge(let direction):
      scene.moveFocus(direction)
    default:
      focusColumn(of: target?.item)
    }
  }

  /// Moves the focus to the item's list without scrolling it, unless the focus is there already.
  private mutating func focusColumn(of item: ItemID?) {
    guard var spot = item.flatMap(scene.outline.spot), spot.column != scene.focusSpot?.column
    else { return }
    let top = renderer.topBlocks[scene.outline.columns[spot.column].list] ?? 0
    spot.row = top == 0 ? 0 : top + 1
    if let item = scene.outline.item(near: spot) { scene.focus(on: item) }
  }

  private mutating func aim(_ grip: Grip, with mouse: Mouse) {
    var grip = grip
    if mouse.isModified { grip.isCopy = true }
    let area = renderer.hits.area(at: mouse.point)
    grip.aim = aim(of: grip, over: area?.target)
    let pointer = area.flatMap { rect, target in
      guard case .item(let item) = target else { return Pointer?.none }
      return Pointer(over: item, x: (mouse.point.x - rect.x) * 1000 / rect.width, y: 500)
    }
    hold(grip, at: pointer)
  }

  private func aim(of grip: Grip, over target: HitMap.Target?) -> Aim {
    let aiming = Aiming(grip, on: scene.board, scene.outline)
    if grip.holdsLists, let item = target?.item { return aiming.over(item) }
    switch target {
    case .item(let item): return aiming.over(item)
    case .gap(let item):
      if case .into = grip.aim { return grip.aim }
      return aiming.gap(before: item)
    case .end(let list): return aiming.gap(in: list, at: .max)
    case .ownLanding: return grip.aim
    case .edge(let direction): return aiming.stepped(direction)
    case .archive: return .archive
    case .panel, nil: return .nowhere
    }
  }
}
