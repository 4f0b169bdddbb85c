/// One event, as a person reads it in a board's feed.
public struct Activity: Equatable, Sendable {
  public let seq: Int
  /// An RFC 3339 instant.
  public let at: String
  public let name: String
  /// What follows the name, such as `moved “Write the copy” to “Done”`.
  public let text: String
  /// The items that it is about, and that are still there.
  public let items: [ItemID]

  package init(seq: Int, at: String, name: String, text: String, items: [ItemID]) {
    self.seq = seq
    self.at = at
    self.name = name
    self.text = text
    self.items = items
  }
}
