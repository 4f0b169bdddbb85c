import LiftboardRecords

/// Names one row of who may do what. The log of changes has only these, and so holds no secret.
struct AccessKey: Hashable, CustomStringConvertible {
  enum Kind: String {
    case account, credential, link, board, member, settings, webhook, feed
    /// No row: the account's count of unread notices has changed.
    case unread
  }

  let kind: Kind
  let id: String
  /// A member's or a webhook's board, or a feed's hash.
  private(set) var scope = ""

  init(_ kind: Kind, _ id: String, in scope: String = "") {
    (self.kind, self.id, self.scope) = (kind, id, scope)
  }

  /// Nil for a kind that only a later release knows.
  init?(_ line: Substring) {
    let parts = line.split(separator: " ", omittingEmptySubsequences: false).map(String.init)
    guard parts.count == 3, let kind = Kind(rawValue: parts[0]) else { return nil }
    self.init(kind, parts[1], in: parts[2])
  }

  /// Nil if it changes nothing that is kept in memory.
  init?(_ change: AccessChange) {
    switch change {
    case .saveAccount(let account): self.init(.account, account.id)
    case .removeAccount(let id): self.init(.account, id)
    case .saveCredential(let credential): self.init(.credential, credential.id)
    case .removeCredential(let id): self.init(.credential, id)
    case .saveLink(let link): self.init(.link, link.id)
    case .removeLink(let id): self.init(.link, id)
    case .saveBoard(let id, _), .removeBoard(let id): self.init(.board, id)
    case .setMember(let board, let account, _): self.init(.member, account, in: board)
    case .setAccountsMakeBoards: self.init(.settings, "")
    case .saveWebhook(let hook, _), .removeWebhook(let hook):
      self.init(.webhook, hook.id, in: hook.board)
    case .saveFeed(let feed), .removeFeed(let feed): self.init(.feed, feed.id, in: feed.hash)
    case .audit: return nil
    }
  }

  var description: String { "\(kind) \(id) \(scope)" }

  /// The change that makes a directory agree with the database about this row.
  func change(reading database: Database, for directory: AccessDirectory) throws -> AccessChange? {
    let value = Value.text(id)
    return switch kind {
    case .account:
      try database.first("SELECT * FROM accounts WHERE id = ?", value) {
        .saveAccount(try Account($0))
      } ?? .removeAccount(id)
    case .credential:
      try database.first("SELECT * FROM credentials WHERE id = ?", value) {
        .saveCredential(Credential($0))
      } ?? .removeCredential(id)
    case .link:
      try database.first("SELECT * FROM links WHERE id = ?", value) { .saveLink(NamedLink($0)) }
        ?? .removeLink(id)
    case .board:
      try database.first(
        "SELECT id, owner_key, editor_key, viewer_key, has_links, everyone FROM boards WHERE id = ?",
        value
      ) { .saveBoard(id, BoardAccess($0)) } ?? .removeBoard(id)
    case .member:
      try .setMember(
        board: scope, account: id,
        database.first(
          "SELECT role FROM members WHERE board = ? AND account = ?", .text(scope), value
        ) { .init(rawValue: $0.text(0)) })
    case .settings:
      try database.accountsMakeBoards()
    case .webhook:
      try database.first("SELECT * FROM webhooks WHERE id = ?", value) {
        .saveWebhook(Webhook($0), cursor: nil)
      } ?? directory.webhooks[scope]?[id].map(AccessChange.removeWebhook)
    case .feed:
      try database.first("SELECT * FROM feeds WHERE id = ?", value) { .saveFeed(Feed($0)) }
        ?? directory.feeds[scope].map(AccessChange.removeFeed)
    case .unread:
      nil
    }
  }
}
