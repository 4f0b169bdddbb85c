import LiftboardCore

/// Sorts elements by Trello's `pos`, which is unrelated to their order in the file.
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

extension JSONView {
  /// The objects of an array, by their `pos`.
  func recordsByPosition() throws(ImportError) -> some Sequence<JSONRecord> {
    var views = PositionSorter<JSONView>()
    for record in records { try views.add(record.view, at: record["pos"]) }
    return views.inOrder.lazy.map(\.record)
  }
}
