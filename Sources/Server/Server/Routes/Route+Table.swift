import LiftboardTransport

extension Route {
  /// Every route. `web/openapi.json` describes those of the API, and a test holds the two together.
  static let all: [Route] = [
    Route("GET", "/", .anyone) { try $0.page("index.html") },
    Route("GET", "/b/{board}", .anyone) { try $0.page("board.html") },
    Route("GET", "/assets{version}/{*}", .anyone, ServerRoutes.asset),

    Route("GET", "/healthz", .anyone, ServerRoutes.health),
    Route("GET", "/metrics", .admin, ServerRoutes.metrics),
    Route("GET", "/api/openapi.json", .anyone) { try $0.page("openapi.json") },

    Route("GET", "/api/boards", .admin, BoardRoutes.list),
    Route("POST", "/api/boards", .admin, BoardRoutes.create),
    Route("GET", "/api/boards/{board}", .role(.viewer), BoardRoutes.snapshot),
    Route("DELETE", "/api/boards/{board}", .role(.owner), BoardRoutes.delete),
    Route("GET", "/api/boards/{board}/access", .role(.viewer), BoardRoutes.access),
    Route("GET", "/api/boards/{board}/keys", .role(.owner), BoardRoutes.keys),
    Route("POST", "/api/boards/{board}/keys/{role}", .role(.owner), BoardRoutes.replaceKey),

    Route("POST", "/api/import", .admin, ImportRoutes.importBoard),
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
    Route("POST", "/api/boards/{board}/markdown", .role(.viewer), MarkdownRoutes.render),
  ]
}

extension Call {
  fileprivate func page(_ name: String) throws(RouteError) -> Response {
    try router.page.response(for: [name], to: request.head)
  }
}
