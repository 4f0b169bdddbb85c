/// A mail that is to be composed and sent.
package struct QueuedMail: Sendable {
  package enum Kind: String, Sendable {
    case notices, invitation, reset
  }

  package let account: String
  package let kind: Kind
  package let attempts: Int
}

/// The stored queue of mail.
extension Store {
  package func queueMail(_ kind: QueuedMail.Kind, for account: String, at now: Int)
    async throws(StorageError)
  {
    try await writer.write { try $0.queueMail(kind, for: account, at: now) }
  }

  /// The oldest first. Notices wait for `delay` seconds, in case they are read.
  package func dueMail(at now: Int, noticeDelay delay: Int) async throws(StorageError)
    -> [QueuedMail]
  {
    try await readers.read { database in
      try database.rows(
        """
        SELECT account, kind, attempts FROM mail_queue
        WHERE retry_time <= ?1 AND time + CASE WHEN kind = 'notices' THEN ?2 ELSE 0 END <= ?1
        ORDER BY retry_time, time LIMIT 20
        """, .int(now), .int(delay)
      ) {
        QueuedMail(
          account: $0.text(0), kind: QueuedMail.Kind(rawValue: $0.text(1)) ?? .notices,
          attempts: $0.int(2))
      }
    }
  }

  package func postpone(_ mail: QueuedMail, until time: Int) async throws(StorageError) {
    try await writer.write(.essential) { database in
      try database.send(
        """
        UPDATE mail_queue SET attempts = attempts + 1, retry_time = ? WHERE account = ? AND kind = ?
        """, .int(time), .text(mail.account), .text(mail.kind.rawValue))
    }
  }

  /// The ids of the notices that a mail would now settle. It names each, since several servers do
  /// not commit them in the order of their ids.
  package func noticesAwaiting(_ mail: QueuedMail) async throws(StorageError) -> Set<Int> {
    guard mail.kind == .notices else { return [] }
    return try await readers.read { database in
      let ids = try database.rows(
        "SELECT id FROM notices WHERE account = ? AND NOT is_read AND wants_mail",
        .text(mail.account)
      ) { $0.int(0) }
      return Set(ids)
    }
  }

  /// Takes a mail out of the queue. Any notices but these get a mail of their own.
  package func finish(_ mail: QueuedMail, settling notices: Set<Int>) async throws(StorageError) {
    try await writer.write(.essential) { database in
      let account = Value.text(mail.account)
      try database.send(
        "DELETE FROM mail_queue WHERE account = ? AND kind = ?", account, .text(mail.kind.rawValue))
      guard mail.kind == .notices else { return }
      for id in notices.sorted() {
        try database.send("UPDATE notices SET wants_mail = FALSE WHERE id = ?", .int(id))
      }
      let next = try database.first(
        "SELECT time FROM notices WHERE account = ? AND NOT is_read AND wants_mail ORDER BY id LIMIT 1",
        account
      ) { $0.int(0) }
      if let next { try database.queueMail(.notices, for: mail.account, at: next) }
    }
  }
}

extension Database {
  /// An account has one mail of each kind waiting at most. Its row is locked even so, or else
  /// another server could take it out of the queue without seeing the new notice.
  func queueMail(_ kind: QueuedMail.Kind, for account: String, at now: Int) throws {
    try send(
      """
      INSERT INTO mail_queue VALUES (?, ?, ?, 0, 0)
      ON CONFLICT (account, kind) DO UPDATE SET time = mail_queue.time
      """, .text(account),
      .text(kind.rawValue), .int(now))
  }
}
