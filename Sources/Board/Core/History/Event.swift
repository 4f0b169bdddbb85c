/// One committed step in a board's history.
public struct Event: Equatable, Sendable {
  public let seq: Int
  /// The id of the op that caused it. A finished or abandoned upload has none.
  public let op: String?
  public let by: Author
  /// An RFC 3339 instant.
  public let at: String
  public package(set) var changes: [Change]
  /// A comment that it adds or removes.
  public package(set) var comment: CommentChange?
  /// A comment whose text it replaces.
  public package(set) var editedComment: CommentChange?

  package init(
    seq: Int, op: String?, by: Author, at: String, changes: [Change], comment: CommentChange? = nil,
    editedComment: CommentChange? = nil
  ) {
    self.editedComment = editedComment
    self.seq = seq
    self.op = op
    self.by = by
    self.at = at
    self.changes = changes
    self.comment = comment
  }
}
