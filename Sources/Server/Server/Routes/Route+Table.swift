import LiftboardTransport

extension Route {
  /// Every route. `web/openapi.json` describes those of the API, and a test holds the two together.
  static let all = boards + sharing + accounts + home + automation

  private static let boards: [Route] = [
    Route("GET", "/", .anyone) { try $0.page("index.html") },
    Route("GET", "/b/{board}", .anyone) { try $0.page("board.html") },
    Route("GET", "/assets{version}/{*}", .anyone, ServerRoutes.asset),
    // A service worker looks after the addresses beside its own, and an app keeps its manifest's.
    Route("GET", "/service-worker.js", .anyone) { try $0.page("service-worker.js") },
    Route("GET", "/app.webmanifest", .anyone) { try $0.page("app.webmanifest") },

    Route("GET", "/healthz", .anyone, ServerRoutes.health),
    Route("GET", "/metrics", .admin, ServerRoutes.metrics),
    Route("GET", "/api/diagnostics", .admin, ServerRoutes.diagnostics),
    Route("GET", "/api/openapi.json", .anyone) { try $0.page("openapi.json") },

    Route("GET", "/api/boards", .admin, BoardRoutes.list),
    Route("POST", "/api/boards", .boardMaker, BoardRoutes.create),
    Route("GET", "/api/boards/{board}", .role(.viewer), BoardRoutes.snapshot),
    Route("DELETE", "/api/boards/{board}", .role(.owner), BoardRoutes.delete),
    Route("GET", "/api/boards/{board}/access", .role(.viewer), BoardRoutes.access),

    Route("POST", "/api/boards/{board}/duplicate", .role(.viewer), BoardRoutes.duplicate),
    Route("POST", "/api/boards/{board}/transfers", .role(.editor), TransferRoutes.move),
    Route("GET", "/api/boards/{board}/changes", .role(.viewer), FindingRoutes.changes),
    Route("GET", "/api/boards/{board}/search", .role(.viewer), FindingRoutes.search),
    Route("POST", "/api/import", .boardMaker, ImportRoutes.importBoard),
    Route("POST", "/api/import/preview", .boardMaker, ImportRoutes.preview),
    Route("POST", "/api/boards/{board}/import", .role(.editor), ImportRoutes.importCards),
    Route("POST", "/api/boards/{board}/import/preview", .role(.editor), ImportRoutes.preview),
    Route("GET", "/api/boards/{board}/export", .role(.viewer), ExportRoutes.export),

    // The socket's key comes in `hello`, and a viewer's op is refused with a `result`.
    Route("GET", "/api/boards/{board}/socket", .anyone, LiveRoutes.socket),
    Route("POST", "/api/boards/{board}/ops", .role(.viewer), LiveRoutes.op),

    Route("PUT", "/api/boards/{board}/placeholders/{item}", .role(.editor), UploadRoutes.bytes),
    Route(
      "PUT", "/api/boards/{board}/placeholders/{item}/thumbnail", .role(.editor),
      UploadRoutes.thumbnail),
    Route("GET", "/api/boards/{board}/files/{file}", .fileToken, FileRoutes.bytes),
    Route("GET", "/api/boards/{board}/files/{file}/thumbnail", .fileToken, FileRoutes.thumbnail),

    Route("GET", "/api/boards/{board}/comments", .role(.viewer), HistoryRoutes.comments),
    Route("GET", "/api/boards/{board}/activity", .role(.viewer), HistoryRoutes.activity),
    Route("GET", "/api/boards/{board}/events", .role(.viewer), HistoryRoutes.events),
    Route("GET", "/api/boards/{board}/past", .role(.viewer), PastRoutes.extent),
    Route("PUT", "/api/boards/{board}/past", .role(.owner), PastRoutes.share),
    Route("DELETE", "/api/boards/{board}/past", .role(.owner), PastRoutes.erase),
    Route("GET", "/api/boards/{board}/flow", .role(.viewer), PastRoutes.flow),
    Route("POST", "/api/boards/{board}/markdown", .role(.viewer), MarkdownRoutes.render),
  ]

  private static let sharing: [Route] = [
    Route("GET", "/api/boards/{board}/keys", .role(.owner), LinkRoutes.keys),
    Route("POST", "/api/boards/{board}/keys/{role}", .role(.owner), LinkRoutes.replaceKey),
    Route("GET", "/api/boards/{board}/links", .role(.owner), LinkRoutes.list),
    Route("POST", "/api/boards/{board}/links", .role(.owner), LinkRoutes.create),
    Route("DELETE", "/api/boards/{board}/links/{link}", .role(.owner), LinkRoutes.revoke),

    Route("GET", "/api/boards/{board}/members", .role(.viewer), MemberRoutes.list),
    Route("PUT", "/api/boards/{board}/members/{account}", .role(.owner), MemberRoutes.set),
    Route("DELETE", "/api/boards/{board}/members/{account}", .role(.owner), MemberRoutes.remove),
    Route("DELETE", "/api/boards/{board}/membership", .role(.viewer), MemberRoutes.leave),
    Route("PUT", "/api/boards/{board}/sharing", .role(.owner), MemberRoutes.share),
    Route("GET", "/api/boards/{board}/audit", .role(.owner), MemberRoutes.audit),

    Route("POST", "/api/boards/{board}/person", .role(.editor), PersonRoutes.join),
    Route("POST", "/api/boards/{board}/claims", .role(.editor), PersonRoutes.claim),
    Route("GET", "/api/boards/{board}/claims", .role(.owner), PersonRoutes.claims),
    Route("PUT", "/api/boards/{board}/claims/{account}", .role(.owner), PersonRoutes.approve),
    Route("DELETE", "/api/boards/{board}/claims/{account}", .role(.owner), PersonRoutes.decline),
    Route("PUT", "/api/boards/{board}/guest", .role(.viewer), PersonRoutes.rememberGuest),
    Route("GET", "/api/boards/{board}/guest", .anyone, PersonRoutes.recallGuest),
    Route("DELETE", "/api/boards/{board}/guest", .anyone, PersonRoutes.forgetGuest),
  ]

  /// The routes that set a session's cookies are directly under `/api`, which is then their path.
  private static let accounts: [Route] = [
    Route("GET", "/api/session", .anyone, SessionRoutes.current),
    Route("POST", "/api/session", .anyone, SessionRoutes.signIn),
    Route("DELETE", "/api/session", .anyone, SessionRoutes.signOut),
    Route("POST", "/api/invitation", .anyone, SessionRoutes.invitation),
    Route("POST", "/api/password-reset", .anyone, SessionRoutes.requestReset),
    Route("POST", "/api/sign-on", .anyone, SignOnRoutes.begin),
    Route("GET", "/api/sign-on", .anyone, SignOnRoutes.finish),

    Route("GET", "/api/accounts", .accountOrAdmin, AccountRoutes.list),
    Route("POST", "/api/accounts", .admin, AccountRoutes.create),
    Route("PUT", "/api/settings", .admin, AccountRoutes.changeSettings),
    Route("PATCH", "/api/accounts/{account}", .accountOrAdmin, AccountRoutes.update),
    Route("DELETE", "/api/accounts/{account}", .admin, AccountRoutes.delete),
    Route("POST", "/api/accounts/{account}/invitation", .admin, AccountRoutes.invite),

    Route("POST", "/api/accounts/{account}/tokens", .accountOrAdmin, CredentialRoutes.createToken),
    Route("GET", "/api/accounts/{account}/credentials", .accountOrAdmin, CredentialRoutes.list),
    Route(
      "DELETE", "/api/accounts/{account}/credentials/{credential}", .accountOrAdmin,
      CredentialRoutes.revoke),
    Route("POST", "/api/logins", .anyone, CredentialRoutes.beginLogin),
    Route("GET", "/api/logins/{code}", .account, CredentialRoutes.describeLogin),
    Route("PUT", "/api/logins/{code}", .account, CredentialRoutes.approveLogin),
    Route("POST", "/api/logins/{code}/token", .anyone, CredentialRoutes.collectLogin),
  ]

  private static let automation: [Route] = [
    Route("GET", "/api/boards/{board}/webhooks", .role(.owner), WebhookRoutes.list),
    Route("POST", "/api/boards/{board}/webhooks", .role(.owner), WebhookRoutes.create),
    Route("PATCH", "/api/boards/{board}/webhooks/{webhook}", .role(.owner), WebhookRoutes.update),
    Route("DELETE", "/api/boards/{board}/webhooks/{webhook}", .role(.owner), WebhookRoutes.remove),
    Route("POST", "/api/boards/{board}/webhooks/{webhook}/test", .role(.owner), WebhookRoutes.test),

    Route("GET", "/api/boards/{board}/feeds", .role(.viewer), FeedRoutes.list),
    Route("POST", "/api/boards/{board}/feeds", .role(.viewer), FeedRoutes.create),
    Route("DELETE", "/api/boards/{board}/feeds/{feed}", .role(.viewer), FeedRoutes.revoke),
    Route("GET", "/api/me/feeds", .account, FeedRoutes.list),
    Route("POST", "/api/me/feeds", .account, FeedRoutes.create),
    Route("DELETE", "/api/me/feeds/{feed}", .account, FeedRoutes.revoke),
    Route("GET", "/api/feeds/{token}", .anyone, CalendarRoutes.read),
  ]

  private static let home: [Route] = [
    Route("GET", "/api/me/boards", .account, HomeRoutes.boards),
    Route("GET", "/api/me/cards", .account, HomeRoutes.cards),
    Route("GET", "/api/me/search", .account, HomeRoutes.search),
    Route("GET", "/api/me/inbox", .account, InboxRoutes.list),
    Route("POST", "/api/me/inbox/read", .account, InboxRoutes.markRead),
    Route("POST", "/api/unsubscribe/{token}", .anyone, InboxRoutes.unsubscribe),
    Route("PUT", "/api/boards/{board}/marks", .role(.viewer), HomeRoutes.mark),
    Route("GET", "/api/boards/{board}/watches/{card}", .role(.viewer), InboxRoutes.isWatching),
    Route("PUT", "/api/boards/{board}/watches/{card}", .role(.viewer), InboxRoutes.setWatching),
  ]
}

extension Call {
  fileprivate func page(_ name: String) throws(RouteError) -> Response {
    try router.page.response(for: [name], to: request.head)
  }
}
