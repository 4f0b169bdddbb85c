import LiftboardCore

/// Who may change a comment.
package enum Commenter: Equatable, Sendable {
  case account(String)
  /// A guest has only a name. Taking it gains nothing, since any editor can remove a comment and
  /// write another under any name.
  case guest(String)

  package init(name: String, account: String?) {
    self = account.map(Self.account) ?? .guest(name)
  }

  init(_ author: Author) { self.init(name: author.name, account: author.account) }
}
