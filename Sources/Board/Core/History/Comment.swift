/// What somebody said about a card. Comments are no part of the tree, which only counts them.
public struct Comment: Equatable, Sendable {
  /// The `seq` of the event that added it, or a negative number if it was imported. Ids rise with
  /// time.
  public let id: Int
  public let card: ItemID
  public let author: String
  /// The id of the author's account. Nil for a guest's comment, and for an imported one.
  public let account: String?
  /// An RFC 3339 instant.
  public let at: String
  /// Markdown.
  public let text: String
  /// When its author last changed it, if they have.
  public let edited: String?

  package init(
    id: Int, card: ItemID, author: String, account: String? = nil, at: String, text: String,
    edited: String? = nil
  ) {
    self.edited = edited
    self.id = id
    self.card = card
    self.author = author
    self.account = account
    self.at = at
    self.text = text
  }
}

/// What an event does to a card's comments.
public struct CommentChange: Equatable, Sendable {
  public let card: ItemID
  public let id: Int
  /// Nil if the comment is being removed.
  public let text: String?

  package init(card: ItemID, id: Int, text: String?) {
    self.card = card
    self.id = id
    self.text = text
  }
}
