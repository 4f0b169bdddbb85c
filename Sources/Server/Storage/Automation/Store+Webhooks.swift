import LiftboardCore
import LiftboardRecords

/// How far a webhook has got.
package struct WebhookProgress: Sendable {
  /// The last event that was delivered or left out.
  package let cursor: Int
  /// How many events the board has had since.
  package let waiting: Int
  /// Newest first.
  package let deliveries: [WebhookDelivery]
}

extension Store {
  /// Nil if the webhook has been removed.
  package func progress(of webhook: Webhook) async throws(StorageError) -> WebhookProgress? {
    try await readers.read(board: webhook.board) { rows in
      let deliveries = try rows.database.rows(
        """
        SELECT time, seq, status, error FROM webhook_deliveries WHERE board = ? AND webhook = ?
        ORDER BY number DESC
        """, rows.board, .text(webhook.id)
      ) {
        WebhookDelivery(
          time: $0.int(0), seq: $0.optionalInt(1), status: $0.optionalInt(2),
          error: $0.optionalText(3))
      }
      return try rows.database.first(
        """
        SELECT cursor, seq - cursor FROM webhooks JOIN boards ON boards.id = board
        WHERE webhooks.id = ?
        """, .text(webhook.id)
      ) { WebhookProgress(cursor: $0.int(0), waiting: $0.int(1), deliveries: deliveries) }
    }
  }

  /// Stores an attempt, a new cursor, or both. It does not wait for the disk, since a power cut
  /// would only have some events sent again.
  package func record(_ delivery: WebhookDelivery?, cursor: Int?, of webhook: Webhook)
    async throws(StorageError)
  {
    try await write(asOwnerOf: webhook.board, .repeatable) { database in
      let (board, id) = (Value.text(webhook.board), Value.text(webhook.id))
      if let cursor {
        try database.send(
          "UPDATE webhooks SET cursor = ? WHERE id = ? AND revision = ?", .int(cursor), id,
          .int(webhook.revision))
      }
      guard let delivery else { return }
      let last =
        try database.first(
          "SELECT max(number) FROM webhook_deliveries WHERE board = ? AND webhook = ?", board, id
        ) { $0.int(0) } ?? 0
      try database.send(
        """
        INSERT INTO webhook_deliveries SELECT board, id, ?, ?, ?, ?, ? FROM webhooks WHERE id = ?
        ON CONFLICT DO NOTHING
        """,
        .int(last + 1), .int(delivery.time), .int(delivery.seq), .int(delivery.status),
        .text(delivery.error), id)
      try database.send(
        "DELETE FROM webhook_deliveries WHERE board = ? AND webhook = ? AND number <= ?", board, id,
        .int(last + 1 - Limits.webhookDeliveries))
    }
  }
}
