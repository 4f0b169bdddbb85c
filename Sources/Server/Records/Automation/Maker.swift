import LiftboardCore

/// Whose access a webhook or a feed rests on. It ends when that access does.
package enum Maker: Equatable, Sendable {
  case account(String)
  /// A named link's id.
  case link(String)
  /// One of the board's three keys.
  case key(String)
}

extension AccessDirectory {
  package func role(of maker: Maker, on board: String, at now: Int) -> Role? {
    switch maker {
    case .account(let id): role(ofAccount: id, on: board)
    case .link(let id): role(ofLink: id, on: board, at: now)
    case .key(let key):
      boards[board].flatMap { $0.hasLinks ? $0.keys.first { $0.value == key }?.key : nil }
    }
  }

  package func isGood(_ webhook: Webhook, at now: Int) -> Bool {
    role(of: webhook.maker, on: webhook.board, at: now) == .owner
  }

  package func isGood(_ feed: Feed, at now: Int) -> Bool {
    if let board = feed.board { return role(of: feed.maker, on: board, at: now) != nil }
    return feed.account.flatMap { accounts[$0] }?.isDisabled == false
  }

  /// The changes that remove the webhooks and feeds whose makers have lost their access.
  package func removalsOfOrphans(at now: Int) -> [AccessChange] {
    let ended = webhooks.values.flatMap(\.values).filter { !isGood($0, at: now) }
    return ended.flatMap { webhook -> [AccessChange] in
      var entry = AuditEntry(.webhookEnded, by: webhook.madeBy, account: nil, at: now)
      entry.subject = webhook.host
      return [.removeWebhook(webhook), .audit(board: webhook.board, entry)]
    } + feeds.values.filter { !isGood($0, at: now) }.map(AccessChange.removeFeed)
  }
}

extension AccessChange {
  package var canEndAccess: Bool {
    switch self {
    case .saveAccount, .removeAccount, .removeLink, .saveBoard, .setMember: true
    default: false
    }
  }

  /// Nil unless it can change a webhook.
  package var boardOfWebhook: String? {
    switch self {
    case .saveWebhook(let webhook, _), .removeWebhook(let webhook): webhook.board
    case .removeBoard(let board): board
    default: nil
    }
  }
}
