import LiftboardCore
import LiftboardCrypto
import LiftboardJSON
import LiftboardOutgoing
import LiftboardRecords
import LiftboardRoom

/// What is posted to a webhook.
struct WebhookMessage {
  /// The same for each attempt, so that a receiver can tell what it has had before.
  private let id: String
  private let seq: Int?
  private let body: [UInt8]

  init(
    event: [UInt8], kinds: Set<EventKind>, told activity: Activity, boardTitle: String,
    for webhook: Webhook, baseURL: String
  ) {
    // The time tells two events apart that have one `seq` because a backup was put back.
    id = "msg_\(webhook.id)_\(activity.seq)_\(activity.at.filter(\.isNumber))"
    seq = activity.seq
    let sentence = "\(activity.name) \(activity.text)"
    switch webhook.format {
    case .chat:
      let card = activity.items.first.flatMap { $0.isRoot ? nil : "?card=\($0.rawValue)" }
      body = ChatMessage(
        "\(boardTitle.shortened): \(sentence)", link: "\(baseURL)/b/\(webhook.board)\(card ?? "")"
      ).encoded()
    case .event:
      body = Self.envelope("board.event", at: activity.at, board: webhook.board) {
        $0.name("event")
        $0.raw(event)
        $0.member("kinds", EventKind.allCases.filter(kinds.contains).map(\.rawValue))
        $0.member("text", sentence)
      }
    }
  }

  init(testing webhook: Webhook, baseURL: String, at now: Moment) {
    (id, seq) = ("msg_\(Secret.key())", nil)
    body =
      switch webhook.format {
      case .chat:
        ChatMessage("This is a test from Liftboard.", link: "\(baseURL)/b/\(webhook.board)")
          .encoded()
      case .event: Self.envelope("webhook.test", at: now.timestamp, board: webhook.board) { _ in }
      }
  }

  func post(to webhook: Webhook, by client: WebhookClient) async
    -> (delivery: WebhookDelivery, retrySeconds: Int)
  {
    let now = Moment.now.unixSeconds
    let headers = WebhookSecret(webhook.secret).headers(signing: body, id: id, at: now)
    let outcome = await client.post(json: body, to: webhook.url, headers: headers)
    return (
      WebhookDelivery(time: now, seq: seq, status: outcome.status, error: outcome.error),
      outcome.retrySeconds
    )
  }

  private static func envelope(
    _ type: String, at time: String, board: String, data: (inout JSONWriter) -> Void
  ) -> [UInt8] {
    JSONWriter.object {
      $0.member("type", type)
      $0.member("timestamp", time)
      $0.name("data")
      $0.object {
        $0.member("board", board)
        data(&$0)
      }
    }
  }
}
