import LiftboardCore
import LiftboardJSON
import LiftboardRecords

extension Database {
  func accessDirectory() throws -> AccessDirectory {
    var changes = try rows("SELECT * FROM accounts") { AccessChange.saveAccount(try Account($0)) }
    changes += try rows("SELECT * FROM credentials") { .saveCredential(Credential($0)) }
    changes += try rows(
      "SELECT id, owner_key, editor_key, viewer_key, has_links, everyone FROM boards"
    ) { .saveBoard($0.text(0), BoardAccess($0)) }
    changes += try rows("SELECT board, account, role FROM members") {
      .setMember(board: $0.text(0), account: $0.text(1), Role(rawValue: $0.text(2)))
    }
    changes += try rows("SELECT * FROM links") { .saveLink(NamedLink($0)) }
    changes.append(try accountsMakeBoards())
    changes += try webhooksAndFeeds()
    return changes.reduce(into: AccessDirectory()) { $0.apply($1) }
  }

  func accountsMakeBoards() throws -> AccessChange {
    let value = try first("SELECT value FROM settings WHERE name = 'accountsMakeBoards'") {
      $0.int(0)
    }
    return .setAccountsMakeBoards(value != 0)
  }

  func apply(_ change: AccessChange) throws {
    switch change {
    case .saveAccount(let account):
      try save(account)
    case .removeAccount(let id):
      let statements: [StaticString] = [
        "DELETE FROM accounts WHERE id = ?", "DELETE FROM claims WHERE account = ?",
        "DELETE FROM board_marks WHERE account = ?", "DELETE FROM mail_queue WHERE account = ?",
      ]
      for statement in statements { try send(statement, .text(id)) }
    case .saveCredential(let credential):
      try send(
        """
        INSERT INTO credentials VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET
          hash = ?2, account = ?3, kind = ?4, name = ?5, created = ?6, last_used = ?7, id_token = ?8
        """, .text(credential.id),
        .text(credential.hash), .text(credential.account), .text(credential.kind.rawValue),
        .text(credential.name), .int(credential.created), .int(credential.lastUsed),
        .text(credential.idToken))
    case .removeCredential(let id):
      try send("DELETE FROM credentials WHERE id = ?", .text(id))
    case .saveLink(let link):
      try send(
        """
        INSERT INTO links VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET hash = ?2,
          board = ?3, name = ?4, role = ?5, created = ?6, expires = ?7, last_used = ?8, creator = ?9
        """, .text(link.id),
        .text(link.hash), .text(link.board), .text(link.name), .text(link.role.rawValue),
        .int(link.created), .int(link.expires), .int(link.lastUsed), .text(link.creator))
    case .removeLink(let id):
      try send("DELETE FROM links WHERE id = ?", .text(id))
    case .saveBoard(let id, let access):
      try send(
        """
        UPDATE boards SET owner_key = ?, editor_key = ?, viewer_key = ?, has_links = ?, everyone = ?
        WHERE id = ?
        """, .text(access.keys[.owner]), .text(access.keys[.editor]), .text(access.keys[.viewer]),
        .bool(access.hasLinks), .text(access.everyone?.rawValue), .text(id))
    case .removeBoard(let id):
      try BoardRows(database: self, id: id).discard()
    case .setMember(let board, let account, let role?):
      try send(
        "INSERT INTO members VALUES (?, ?, ?) ON CONFLICT (board, account) DO UPDATE SET role = ?3",
        .text(board), .text(account),
        .text(role.rawValue))
    case .setMember(let board, let account, nil):
      try send("DELETE FROM members WHERE board = ? AND account = ?", .text(board), .text(account))
      try send("DELETE FROM claims WHERE board = ? AND account = ?", .text(board), .text(account))
    case .setAccountsMakeBoards(let isAllowed):
      try send(
        """
        INSERT INTO settings VALUES ('accountsMakeBoards', ?1)
        ON CONFLICT (name) DO UPDATE SET value = ?1
        """, .int(isAllowed ? 1 : 0))
    case .saveWebhook(let webhook, let cursor):
      try save(webhook, cursor: cursor)
    case .removeWebhook(let webhook):
      try remove(webhook)
    case .saveFeed(let feed):
      try save(feed)
    case .removeFeed(let feed):
      try send("DELETE FROM feeds WHERE id = ?", .text(feed.id))
    case .audit(let board, let entry):
      try BoardRows(database: self, id: board).insert(entry)
    }
  }

  private func save(_ account: Account) throws {
    try send("UPDATE boards SET quiet_seq = seq WHERE NOT EXISTS (SELECT 1 FROM accounts)")
    let deliveries = account.deliveries.map { ($0.key.rawValue, JSON.string($0.value.rawValue)) }
    try send(
      """
      INSERT INTO accounts VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15)
      ON CONFLICT (id) DO UPDATE SET name = ?3, email = ?4, color = ?5, password = ?7, issuer = ?8,
        subject = ?9, is_invited = ?10, is_admin = ?11, is_in_admin_group = ?12, is_disabled = ?13,
        link_generation = ?14, deliveries = ?15
      """, .text(account.id), .text(account.handle), .text(account.name), .text(account.email),
      .int(account.color), .int(account.created), .text(account.password),
      .text(account.identity?.issuer), .text(account.identity?.subject), .bool(account.isInvited),
      .bool(account.isMadeAdmin), .bool(account.isInAdminGroup), .bool(account.isDisabled),
      .int(account.linkGeneration), .json(JSONObject(members: deliveries).encoded()))
  }
}

extension BoardAccess {
  init(_ row: Row) {
    self.init(keys: [.owner: row.text(1), .editor: row.text(2), .viewer: row.text(3)])
    (hasLinks, everyone) = (row.int(4) == 1, row.optionalText(5).map(Role.init))
  }
}

extension Account {
  init(_ row: Row) throws {
    self.init(
      id: row.text(0), handle: row.text(1), name: row.text(2), color: row.int(4),
      created: row.int(5))
    (email, password) = (row.optionalText(3), row.optionalText(6))
    identity = row.optionalText(7).map { Identity(issuer: $0, subject: row.text(8)) }
    (isInvited, isMadeAdmin, isInAdminGroup) = (row.int(9) == 1, row.int(10) == 1, row.int(11) == 1)
    (isDisabled, linkGeneration) = (row.int(12) == 1, row.int(13))
    for (name, value) in try JSONObject(decoding: row.bytes(14)) {
      guard let kind = Notice.Kind(rawValue: name) else { continue }
      deliveries[kind] = value.string.flatMap(Notice.Delivery.init)
    }
  }
}

extension Credential {
  init(_ row: Row) {
    self.init(
      id: row.text(0), hash: row.text(1), account: row.text(2),
      kind: Kind(rawValue: row.text(3)) ?? .session, name: row.text(4), created: row.int(5))
    (lastUsed, idToken) = (row.optionalInt(6), row.optionalText(7))
  }
}

extension NamedLink {
  init(_ row: Row) {
    self.init(
      id: row.text(0), hash: row.text(1), board: row.text(2), name: row.text(3),
      role: Role(rawValue: row.text(4)), created: row.int(5))
    (expires, lastUsed, creator) = (row.optionalInt(6), row.optionalInt(7), row.optionalText(8))
  }
}
