import LiftboardCore
import LiftboardDisplay

/// Moves a drag's aim among the places that are on the screen.
struct DropTargets {
  private let held: HeldItems
  private let board: Board
  private let layout: BoardLayout
  /// The items being moved, which cannot serve as neighbours of the gap.
  private let leaving: Set<ItemID>

  init(_ held: HeldItems, on board: Board, _ layout: BoardLayout) {
    self.held = held
    self.board = board
    self.layout = layout
    leaving = held.isCopy ? [] : Set(held.items)
  }

  /// The aim in the protocol's terms. Under a filter it lands next to the visible neighbour.
  var destination: Destination? {
    switch held.aim {
    case .nowhere: return nil
    case .archive: return Destination(in: .archive)
    case .into(let card): return Destination(in: card)
    case .gap(let container, _, _):
      let neighbours = neighbours(in: container)
      let index = index(among: neighbours)
      let before = neighbours.dropFirst(index).first
      let after = index > 0 ? Destination.Anchor.item(neighbours[index - 1]) : nil
      return layout.isFiltered
        ? Destination(in: container, after: after, before: before)
        : Destination(in: container, after: after ?? .top, before: before, index: index)
    }
  }

  /// The aim after an arrow key.
  func stepped(_ direction: Direction, by count: Int = 1) -> Aim {
    let step = direction.step * count
    switch held.aim {
    case .archive, .nowhere:
      return home
    case .into(let card):
      guard let spot = layout.spot(of: card) else { return home }
      guard direction.isVertical else { return acrossColumns(from: card, by: step) }
      let cards = layout.columns[spot.column].entries.map(\.id).filter(takesSubcards)
      guard let row = cards.firstIndex(of: card) else { return gap(before: card) }
      return .into(cards[(row + step).clamped(to: 0...cards.count - 1)])
    case .gap(let container, _, _):
      guard container == .board || layout.spot(of: container) != nil else { return home }
      let neighbours = neighbours(in: container)
      let index = index(among: neighbours)
      if held.holdsLists { return gap(in: .board, at: index + (direction.isVertical ? 0 : step)) }
      let isInCard = board[container]?.kind == .card
      guard direction.isVertical else {
        return acrossColumns(from: container, at: isInCard ? nil : index, by: step)
      }
      guard isInCard, !(0...neighbours.count).contains(index + step) else {
        return gap(in: container, at: index + step)
      }
      return step < 0 ? gap(before: container) : gap(after: container)
    }
  }

  /// From a gap into the card below it, or else above it, and from a card back out.
  var nestingToggled: Aim {
    if case .into(let card) = held.aim { return gap(before: card) }
    guard case .gap(let container, _, _) = held.aim else { return home }
    let neighbours = neighbours(in: container)
    let index = index(among: neighbours)
    let nearest = (neighbours[index...] + neighbours[..<index].reversed()).first(
      where: takesSubcards)
    return nearest.map(Aim.into) ?? held.aim
  }

  /// The aim with the mouse on an item. What is dragged past an item lands on its far side.
  func over(_ item: ItemID) -> Aim {
    guard let spot = layout.spot(of: item) else { return .nowhere }
    if case .into = held.aim, takesSubcards(item) { return .into(item) }
    let neighbour = held.holdsLists ? layout.columns[spot.column].list : item
    if !held.holdsLists, spot.row < 0 { return gap(in: item, at: 0) }
    if let ancestor = board.ancestors(of: neighbour).last(where: leaving.contains) {
      return gap(before: ancestor)
    }
    guard board.parent(of: neighbour) == board.parent(of: held.items[0]),
      let start = layout.spot(of: held.items[0]), let end = layout.spot(of: neighbour),
      start < end
    else { return gap(before: neighbour) }
    return gap(after: neighbour)
  }

  func gap(before item: ItemID) -> Aim { gap(beside: item, isAfter: false) }
  func gap(after item: ItemID) -> Aim { gap(beside: item, isAfter: true) }

  func gap(in container: ItemID, at index: Int) -> Aim {
    let neighbours = neighbours(in: container)
    let index = index.clamped(to: 0...neighbours.count)
    return .gap(in: container, after: index > 0 ? neighbours[index - 1] : nil, index: index)
  }

  /// Where the first item stands now, or failing that, anywhere on the board.
  private var home: Aim {
    if layout.spot(of: held.items[0]) != nil { return gap(before: held.items[0]) }
    let container = held.holdsLists ? .board : layout.columns.first?.list
    return container.map { gap(in: $0, at: 0) } ?? .nowhere
  }

  private func gap(beside item: ItemID, isAfter: Bool) -> Aim {
    guard let container = board.parent(of: item) else { return .nowhere }
    let earlier = board.children(of: container).prefix { $0 != item } + (isAfter ? [item] : [])
    return gap(in: container, at: earlier.count(where: isNeighbour))
  }

  /// The gap at the same height in another list. With no index, that of the card around `item`.
  private func acrossColumns(from item: ItemID, at index: Int? = nil, by step: Int) -> Aim {
    guard let column = layout.spot(of: item)?.column,
      layout.columns.indices.contains(column + step)
    else { return held.aim }
    let path = [item] + board.ancestors(of: item)
    let index =
      index ?? neighbours(in: layout.columns[column].list).firstIndex(where: path.contains)
    return gap(in: layout.columns[column + step].list, at: index ?? 0)
  }

  private func index(among neighbours: [ItemID]) -> Int {
    guard case .gap(_, let after?, let index) = held.aim else { return 0 }
    return neighbours.firstIndex(of: after).map { $0 + 1 } ?? min(index, neighbours.count)
  }

  private func neighbours(in container: ItemID) -> [ItemID] {
    board.children(of: container).filter(isNeighbour)
  }

  private func isNeighbour(_ id: ItemID) -> Bool {
    layout.spot(of: id) != nil && !leaving.contains(id)
  }

  private func takesSubcards(_ id: ItemID) -> Bool {
    board[id]?.kind == .card && !([id] + board.ancestors(of: id)).contains(where: leaving.contains)
  }
}
