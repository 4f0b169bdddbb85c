import LiftboardRecords

/// The rows of webhooks and feeds, which are part of the ``AccessDirectory``.
extension Database {
  func webhooksAndFeeds() throws -> [AccessChange] {
    try rows("SELECT * FROM webhooks") { .saveWebhook(Webhook($0), cursor: nil) }
      + rows("SELECT * FROM feeds") { .saveFeed(Feed($0)) }
  }

  /// Without a `cursor`, a new webhook begins at the present, and an old one stays where it is.
  func save(_ webhook: Webhook, cursor: Int?) throws {
    let (kind, maker) = webhook.maker.columns
    try send(
      """
      INSERT INTO webhooks
      SELECT ?1, id, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12,
        CASE WHEN ?13 < seq THEN ?13 ELSE seq END
      FROM boards WHERE id = ?2
      ON CONFLICT (id) DO UPDATE SET format = ?10, kinds = ?11, revision = ?12,
        cursor = CASE WHEN ?13 IS NULL THEN webhooks.cursor ELSE excluded.cursor END
      """, .text(webhook.id), .text(webhook.board), .text(webhook.url), .text(webhook.host),
      .text(webhook.secret), kind, maker, .text(webhook.madeBy), .int(webhook.created),
      .text(webhook.format.rawValue), .text(webhook.kinds?.map(\.rawValue).joined(separator: " ")),
      .int(webhook.revision), .int(cursor))
  }

  func remove(_ webhook: Webhook) throws {
    try send("DELETE FROM webhooks WHERE id = ?", .text(webhook.id))
    try send(
      "DELETE FROM webhook_deliveries WHERE board = ? AND webhook = ?", .text(webhook.board),
      .text(webhook.id))
  }

  func save(_ feed: Feed) throws {
    let (kind, maker) = feed.maker.columns
    try send(
      "INSERT INTO feeds VALUES (?, ?, ?, ?, ?, ?, ?)", .text(feed.id), .text(feed.hash),
      .text(feed.board), kind, maker, .text(feed.madeBy), .int(feed.created))
  }
}

extension Feed {
  init(_ row: Row) {
    self.init(
      id: row.text(0), hash: row.text(1), board: row.optionalText(2), maker: Maker(row, at: 3),
      madeBy: row.text(5), created: row.int(6))
  }
}

extension Webhook {
  init(_ row: Row) {
    self.init(
      id: row.text(0), board: row.text(1), url: row.text(2), host: row.text(3), secret: row.text(4),
      maker: Maker(row, at: 5), madeBy: row.text(7), created: row.int(8))
    format = Format(rawValue: row.text(9)) ?? .event
    kinds = row.optionalText(10).map { names in
      Set(names.split(separator: " ").compactMap { EventKind(rawValue: String($0)) })
    }
    revision = row.int(11)
  }
}

extension Maker {
  fileprivate init(_ row: Row, at column: Int32) {
    self =
      switch row.text(column) {
      case "account": .account(row.text(column + 1))
      case "link": .link(row.text(column + 1))
      default: .key(row.text(column + 1))
      }
  }

  fileprivate var columns: (kind: Value, value: Value) {
    switch self {
    case .account(let id): (.text("account"), .text(id))
    case .link(let id): (.text("link"), .text(id))
    case .key(let key): (.text("key"), .text(key))
    }
  }
}
