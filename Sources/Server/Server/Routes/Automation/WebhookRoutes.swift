import LiftboardCore
import LiftboardCrypto
import LiftboardJSON
import LiftboardOutgoing
import LiftboardRecords
import LiftboardRoom
import LiftboardStorage
import LiftboardTransport

/// A board's webhooks, for its owners.
enum WebhookRoutes {
  private static let unknown = RouteError.notFound("This board has no such webhook.")

  static func list(_ call: Call) async throws -> Response {
    let webhooks = call.services.store.access { directory in
      (directory.webhooks[call.board] ?? [:]).values.filter { directory.isGood($0, at: call.now) }
    }
    var rows: [(Webhook, WebhookProgress)] = []
    for webhook in webhooks.sorted(by: { ($0.created, $0.id) < ($1.created, $1.id) }) {
      if let progress = try await call.services.store.progress(of: webhook) {
        rows.append((webhook, progress))
      }
    }
    return Response {
      $0.member("webhooks", each: rows) { row, writer in
        let (webhook, progress) = row
        writer.member("id", webhook.id)
        writer.member("url", webhook.url)
        writer.member("format", webhook.format.rawValue)
        writer.member(
          "kinds", webhook.kinds.map { EventKind.allCases.filter($0.contains).map(\.rawValue) })
        writer.member("madeBy", webhook.madeBy)
        writer.member("created", time: webhook.created)
        writer.member("after", progress.cursor)
        writer.member("waiting", progress.waiting)
        writer.member("deliveries", each: progress.deliveries) { $0.write(to: &$1) }
      }
    }
  }

  static func create(_ call: Call) async throws -> Response {
    let fields = try await call.fields()
    let url: String = try fields.required("url")
    var webhook = Webhook(
      id: Secret.text(length: 12), board: call.board, url: url, host: try host(of: url, call),
      secret: WebhookSecret.random().text, maker: try call.maker(needing: .owner),
      madeBy: call.actorName, created: call.now)
    try webhook.readSettings(fields)
    try await call.changeBoard { [webhook] _, directory, changes in
      guard directory.webhooks[call.board]?.count ?? 0 < Limits.boardWebhooks else {
        throw RouteError.conflict(
          "A board can have \(Limits.boardWebhooks) webhooks. Remove one first.")
      }
      changes += [
        .saveWebhook(webhook, cursor: nil), call.audit(.webhookMade, subject: webhook.host),
      ]
    }
    return Response(.created) {
      $0.member("id", webhook.id)
      $0.member("secret", webhook.secret)
    }
  }

  /// `after` moves the cursor, to skip an event that the receiver will not take, or to go back.
  static func update(_ call: Call) async throws -> Response {
    let fields = try await call.fields()
    let cursor: Int? = try fields.optional("after")
    guard cursor ?? 0 >= 0 else { throw RouteError.malformed("`after` must be 0 or more.") }
    try await call.changeBoard { _, directory, changes in
      var webhook = try find(call, in: directory)
      try webhook.readSettings(fields)
      webhook.revision += 1
      changes.append(.saveWebhook(webhook, cursor: cursor))
    }
    return Response { $0.member("id", call.parameters[1]) }
  }

  static func remove(_ call: Call) async throws -> Response {
    try await call.changeBoard { _, directory, changes in
      let webhook = try find(call, in: directory)
      changes += [.removeWebhook(webhook), call.audit(.webhookRemoved, subject: webhook.host)]
    }
    return Response { $0.member("id", call.parameters[1]) }
  }

  /// Answers with how it went. A test that is delivered has the waiting events tried at once.
  static func test(_ call: Call) async throws -> Response {
    let services = call.services
    let webhook = try services.store.access { try find(call, in: $0) }
    guard services.webhookTests.attempt(call.board, at: .now) else {
      throw RouteError.tooFast("This board has sent many tests. Wait a few seconds.")
    }
    let (delivery, _) = await WebhookMessage(testing: webhook, baseURL: services.baseURL, at: .now)
      .post(to: webhook, by: services.webhookClient)
    try? await services.store.record(delivery, cursor: nil, of: webhook)
    if delivery.error == nil { call.router.webhooks.retry(webhook) }
    return Response(members: delivery.write)
  }

  private static func find(_ call: Call, in directory: AccessDirectory) throws -> Webhook {
    guard let webhook = directory.webhooks[call.board]?[call.parameters[1]],
      directory.isGood(webhook, at: call.now)
    else { throw unknown }
    return webhook
  }

  /// A name is checked each time that it is resolved.
  private static func host(of text: String, _ call: Call) throws(RouteError) -> String {
    guard text.utf8.count <= Limits.webhookURLBytes, let url = WebhookURL(text) else {
      throw .malformed(
        "`url` must begin with https:// or http://, and be at most \(Limits.webhookURLBytes) "
          + "characters of ASCII with no spaces.")
    }
    guard url.literalAddress.map(call.services.settings.outgoing.allows) ?? true else {
      throw .malformed(WebhookClient.notPublic)
    }
    return url.host
  }
}

extension Webhook {
  /// What `fields` lacks stays as it is.
  fileprivate mutating func readSettings(_ fields: JSONObject) throws(JSONError) {
    if let name: String = try fields.optional("format") {
      guard let format = Format(rawValue: name) else {
        throw JSONError("must be event or chat").inside("format")
      }
      self.format = format
    }
    guard fields["kinds"] != nil else { return }
    let names: [String]? = try fields.optional("kinds")
    kinds = names.map { Set($0.compactMap(EventKind.init)) }
    guard kinds?.isEmpty != true, kinds?.count == names.map({ Set($0).count }) else {
      let known = EventKind.allCases.map(\.rawValue).joined(separator: ", ")
      throw JSONError("must be null for all, or one or more of \(known)").inside("kinds")
    }
  }
}

extension WebhookDelivery {
  fileprivate func write(to writer: inout JSONWriter) {
    writer.member("at", time: time)
    writer.member("seq", seq)
    writer.member("status", status)
    writer.member("error", error)
  }
}
