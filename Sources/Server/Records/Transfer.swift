import LiftboardCore

/// The intent to move cards to another board. It is stored before anything is copied, and deleted
/// once the originals are archived.
package struct Transfer: Equatable, Sendable {
  /// The id of its op on each of the two boards, and the stem of the copies' ids.
  package let id: String
  package let source: String
  package let target: String
  package let items: [ItemID]
  /// Nil for the end of the target's first open list.
  package let destination: Destination?
  /// Who moves them, as each board knows that person.
  package let sourceAuthor: Author
  package let targetAuthor: Author

  package init(
    id: String, items: [ItemID], from source: String, by sourceAuthor: Author, to target: String,
    at destination: Destination?, by targetAuthor: Author
  ) {
    self.id = id
    self.source = source
    self.target = target
    self.items = items
    self.destination = destination
    self.sourceAuthor = sourceAuthor
    self.targetAuthor = targetAuthor
  }
}
