/// A URL that a board's events are posted to.
package struct Webhook: Equatable, Sendable {
  package enum Format: String, CaseIterable, Sendable {
    /// The whole event, for a program.
    case event
    /// A sentence, for Slack, Discord or Mattermost.
    case chat
  }

  package let id: String
  package let board: String
  package let url: String
  /// All of the URL that goes into the board's record. The rest is often a secret.
  package let host: String
  package let secret: String
  package let maker: Maker
  package let madeBy: String
  package let created: Int
  package var format = Format.event
  /// Nil for all, also for kinds that later releases add.
  package var kinds: Set<EventKind>?
  /// Counts its changes, so that a delivery that was under way cannot undo one.
  package var revision = 0

  package init(
    id: String, board: String, url: String, host: String, secret: String, maker: Maker,
    madeBy: String, created: Int
  ) {
    self.id = id
    self.board = board
    self.url = url
    self.host = host
    self.secret = secret
    self.maker = maker
    self.madeBy = madeBy
    self.created = created
  }
}

/// One attempt to post to a webhook. It has no text of a card.
package struct WebhookDelivery: Sendable {
  package let time: Int
  /// Nil for a test.
  package let seq: Int?
  /// Nil if no answer came.
  package let status: Int?
  /// Nil if it was delivered.
  package let error: String?

  package init(time: Int, seq: Int?, status: Int?, error: String?) {
    self.time = time
    self.seq = seq
    self.status = status
    self.error = error
  }
}
