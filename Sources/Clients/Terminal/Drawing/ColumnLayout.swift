import LiftboardCore
import LiftboardDisplay
import LiftboardQuery

/// The rows of one list. Only those on the screen are ever made, so a long list costs no more.
///
/// Block `n` is entry `n` with the gap above it, and one last block is the gap at the end. A landing
/// place is drawn in its gap, so that a passing drag pushes no card about.
struct ColumnLayout {
  typealias Row = (spans: [Span], target: HitMap.Target)

  private struct Landing {
    let hand: ShownDrag
    let depth: Int
  }

  /// The block that this terminal's own drag aims at, if it is in this list.
  private(set) var aimedBlock: Int?

  private let column: BoardLayout.Column
  private let scene: Scene
  private let hands: [ShownDrag]
  private let size: Size
  private var landings: [Int: [Landing]] = [:]

  init(_ column: BoardLayout.Column, of scene: Scene, hands: [ShownDrag], size: Size) {
    self.column = column
    self.scene = scene
    self.hands = hands
    self.size = size
    for hand in hands {
      guard let (block, depth) = place(of: hand) else { continue }
      landings[block, default: []].append(Landing(hand: hand, depth: depth))
      if hand.name == nil { aimedBlock = block }
    }
  }

  /// The first block to show: as near to `top` as keeps `wanted` and its neighbours in view.
  func scrolled(from top: Int, toShow wanted: Int?) -> Int {
    let last = column.entries.count
    var top = min(top, firstBlock(endingWith: last))
    if let wanted {
      top = max(min(top, wanted - 1), firstBlock(endingWith: min(wanted + 1, last)))
      top = min(top, wanted)
    }
    return top
  }

  /// The rows from block `top` on, and how many entries lie below them.
  func rows(from top: Int) -> (rows: [Row], hidden: Int) {
    var rows: [Row] = []
    for index in top...column.entries.count {
      rows += block(index)
      guard rows.count <= size.height else {
        return (Array(rows.prefix(size.height)), column.entries.count - index)
      }
    }
    return (rows, 0)
  }

  private func firstBlock(endingWith last: Int) -> Int {
    var height = 0
    let tooFar = (0...last).reversed().first { index in
      height += block(index).count
      return height > size.height
    }
    return min(tooFar.map { $0 + 1 } ?? 0, last)
  }

  private func block(_ index: Int) -> [Row] {
    let entry = column.entries.dropFirst(index).first
    let target: HitMap.Target = entry.map { .gap(before: $0.id) } ?? .end(of: column.list)
    // This terminal's own is the last, and so is among those that a crowded gap keeps.
    var gap: [Row] = (landings[index] ?? []).suffix(3).sorted { $0.depth > $1.depth }
      .map { (marker(for: $0), $0.hand.name == nil ? .ownLanding : target) }
    if gap.isEmpty, entry?.depth ?? 0 == 0, !scene.isCompact {
      gap = [(entry.map { names(ofVisitorsTo: $0.id) } ?? [], target)]
    }
    guard let entry else { return gap }

    let indent = indent(entry.depth)
    let face = CardLines(
      id: entry.id, scene: scene, holders: hands.filter { $0.drag.items.contains(entry.id) })
    let lines = face.lines(width: size.width - indent.text.count)
    return gap + lines.map { ([indent] + $0, .item(entry.id)) }
  }

  /// They go in the gap above the card, so that a passing pointer pushes nothing about.
  private func names(ofVisitorsTo card: ItemID) -> [Span] {
    guard let visitors = scene.visitors[card] else { return [] }
    let names = visitors.map(\.tag).flowed(to: size.width, maxLines: 1)[0]
    return [Span("".padded(to: size.width - names.columns))] + names
  }

  private func marker(for landing: Landing) -> [Span] {
    let (hand, items) = (landing.hand, landing.hand.drag.items)
    let title = items.count == 1 ? scene.board[items[0]]?.shownTitle : nil
    let what = title ?? (items.isEmpty ? "from outside" : "\(items.count) items")
    let start = [indent(landing.depth), hand.badge]
    let room = size.width - start.columns
    let label = " \(what)".fitted(to: room)
    let rule = " " + String(repeating: "╌", count: size.width)
    let style = hand.name == nil ? hand.badge.style : hand.style
    let rest =
      hand.name == nil ? label.padded(to: room) : label + rule.prefix(max(room - label.columns, 0))
    return start + [Span(rest, style)]
  }

  private func indent(_ depth: Int) -> Span { Span("".padded(to: min(2 * depth, size.width / 2))) }

  private func place(of hand: ShownDrag) -> (block: Int, depth: Int)? {
    let (board, layout) = (scene.board, scene.layout)
    guard let container = hand.drag.destination?.container, let spot = layout.spot(of: container),
      layout.columns[spot.column].list == column.list
    else { return nil }
    let depth = spot.row < 0 ? 0 : column.entries[spot.row].depth + 1
    let shownAnchor = hand.anchor(on: board).flatMap {
      sequence(first: $0, next: board.sibling(before:)).first { layout.spot(of: $0) != nil }
    }
    guard let row = shownAnchor.flatMap(layout.spot)?.row else { return (spot.row + 1, depth) }
    let subcards = column.entries[(row + 1)...].prefix { $0.depth > depth }
    return (row + 1 + subcards.count, depth)
  }
}
