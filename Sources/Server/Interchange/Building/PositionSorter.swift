import LiftboardCore

/// Sorts elements by their tool's positions, which are unrelated to their order in the file.
struct PositionSorter<Element> {
  private var entries: [(position: Double, element: Element)] = []

  /// Those with equal positions keep the file's order, and those with none come last.
  var inOrder: [Element] { entries.sorted { $0.position < $1.position }.map(\.element) }

  mutating func add(_ element: Element, at position: JSONView) throws(ImportError) {
    guard entries.count < Limits.boardItems else { throw .tooManyItems }
    entries.append(
      (position.number ?? (position.string == "top" ? -.infinity : .infinity), element))
  }
}

extension Sequence<JSONView> {
  /// The objects among them, by the member that has their positions.
  func records(by position: String) throws(ImportError) -> [JSONView] {
    var views = PositionSorter<JSONView>()
    for view in self where view.isObject { try views.add(view, at: view[position]) }
    return views.inOrder
  }
}

extension JSONView {
  /// The objects of an array, by the member that has their positions.
  func records(by position: String) throws(ImportError) -> some Sequence<JSONRecord> {
    try elements.records(by: position).lazy.map(\.record)
  }
}
