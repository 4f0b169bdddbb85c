import LiftboardCore

/// A board's lists as the stages of its work, in their present order. Template lists are none.
package struct Workflow: Sendable {
  /// A report has a figure for each list and day.
  package static let mostLists = 500

  package let lists: [ItemID]
  /// A card is started once it reaches this list or one after it.
  let start: Int
  /// The same for finished. A card that is marked as done is finished in any list.
  let done: Int

  /// By default, work starts in the second list, and is done in the first that marks cards as done,
  /// or else in the last. Nil if `start` or `done` is none of the lists.
  package init?(of board: Board, start: ItemID? = nil, done: ItemID? = nil) {
    let lists = board.children(of: .board).filter { board[$0]?.isTemplate == false }
    guard [start, done].allSatisfy({ $0.map(lists.contains) ?? true }) else { return nil }
    let marking = lists.firstIndex { board[$0]?.fields["onEnter"]?["fields"]?["done"] == true }
    self.lists = lists
    self.done = done.flatMap(lists.firstIndex) ?? marking ?? max(lists.count - 1, 0)
    self.start = start.flatMap(lists.firstIndex) ?? (self.done > 1 ? 1 : 0)
  }
}
