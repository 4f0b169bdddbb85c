import LiftboardCore
import LiftboardDisplay
import LiftboardProtocol

/// Takes the mouse, whose meaning depends on the mode and on what is under it.
struct MouseHandler: WorkspaceUser {
  let workspace: Workspace

  private var dragging: DraggingMode { DraggingMode(workspace: workspace) }

  func handle(_ mouse: Mouse) {
    let target = workspace.renderer.hits.area(at: mouse.point)?.target
    switch (mouse.action, scene.mode) {
    case (.wheel(let direction), .choosing(let menu)) where direction.isVertical:
      MenuMode(workspace: workspace, menu: menu).handle(direction == .up ? .up : .down)
    case (.wheel(let direction), .browsing) where scene.detail != nil:
      guard direction.isVertical else { return }
      ReadingMode(workspace: workspace).handle(direction == .up ? .up : .down)
    case (.press, .browsing) where scene.detail != nil, (.press, .choosing):
      if target != .panel { (scene.mode, scene.detail) = (.browsing, nil) }
    case (.press, .browsing):
      scene.notice = nil
      press(target, mouse)
    case (.drag, .browsing):
      guard let pressed = workspace.pressed, mouse.point != pressed.point, scene.mayEdit() else {
        return
      }
      dragging.lift(scene.selection.contains(pressed.item) ? scene.subjects : [pressed.item])
      if let held = scene.held { aim(held, with: mouse) }
    case (.press, .dragging(let held)), (.drag, .dragging(let held)):
      aim(held, with: mouse)
    case (.release, .dragging):
      dragging.drop()
    case (.release, _):
      workspace.pressed = nil
    case (.wheel(let direction), .browsing):
      if direction.isVertical { focusColumn(of: target?.item) }
      scene.moveFocus(direction, by: direction.isVertical ? 2 : 1)
    case (.wheel(let direction), .dragging(var held)):
      held.aim = DropTargets(held, on: scene.board, scene.layout).stepped(direction)
      dragging.hold(held)
    default:
      break
    }
  }

  private func press(_ target: HitMap.Target?, _ mouse: Mouse) {
    switch target {
    case .item(let item):
      scene.focus(on: item)
      workspace.pressed = (item, mouse.point)
    case .edge(let direction):
      scene.moveFocus(direction)
    default:
      focusColumn(of: target?.item)
    }
  }

  /// Moves the focus to the item's list without scrolling it, unless the focus is there already.
  private func focusColumn(of item: ItemID?) {
    guard var spot = item.flatMap(scene.layout.spot), spot.column != scene.focusSpot?.column
    else { return }
    let top = workspace.renderer.topBlocks[scene.layout.columns[spot.column].list] ?? 0
    spot.row = top == 0 ? 0 : top + 1
    if let item = scene.layout.item(near: spot) { scene.focus(on: item) }
  }

  private func aim(_ held: HeldItems, with mouse: Mouse) {
    var held = held
    if mouse.isModified { held.isCopy = true }
    let area = workspace.renderer.hits.area(at: mouse.point)
    held.aim = aim(of: held, over: area?.target)
    let pointer = area.flatMap { rect, target in
      guard case .item(let item) = target else { return Pointer?.none }
      return Pointer(over: item, x: (mouse.point.x - rect.x) * 1000 / rect.width, y: 500)
    }
    dragging.hold(held, at: pointer)
  }

  private func aim(of held: HeldItems, over target: HitMap.Target?) -> Aim {
    let targets = DropTargets(held, on: scene.board, scene.layout)
    if held.holdsLists, let item = target?.item { return targets.over(item) }
    switch target {
    case .item(let item): return targets.over(item)
    case .gap(let item):
      if case .into = held.aim { return held.aim }
      return targets.gap(before: item)
    case .end(let list): return targets.gap(in: list, at: .max)
    case .ownLanding: return held.aim
    case .edge(let direction): return targets.stepped(direction)
    case .archive: return .archive
    case .panel, nil: return .nowhere
    }
  }
}
