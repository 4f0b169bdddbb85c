import LiftboardJSON

/// One event, as a person reads it in a board's feed.
public struct Activity: Equatable, Sendable {
  public let seq: Int
  /// An RFC 3339 instant.
  public let at: String
  public let name: String
  /// The id of their account. Nil for a guest.
  public let account: String?
  /// What follows the name, such as `moved “Write the copy” to “Done”`.
  public let text: String
  /// Names the whole sentence, for translating it. Nil from a server that gives none.
  public let key: String?
  /// The values that fill in the sentence.
  public let args: JSONObject
  /// The items that it is about, and that are still there.
  public let items: [ItemID]

  package init(
    seq: Int, at: String, name: String, account: String? = nil, text: String, key: String? = nil,
    args: JSONObject = [:],
    items: [ItemID]
  ) {
    self.seq = seq
    self.at = at
    self.name = name
    self.account = account
    self.text = text
    self.key = key
    self.args = args
    self.items = items
  }
}
