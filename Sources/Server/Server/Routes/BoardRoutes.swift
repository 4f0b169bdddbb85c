import LiftboardCore
import LiftboardHTTP
import LiftboardHost
import LiftboardJSON
import LiftboardProtocol
import LiftboardRecords
import LiftboardRoom
import LiftboardStorage
import LiftboardSystem
import LiftboardTransport

/// Boards as wholes.
enum BoardRoutes {
  static func list(_ call: Call) async throws -> Response {
    let boards = try await call.services.store.boards()
    let access = call.services.store.access(\.boards)
    return Response { writer in
      writer.name("boards")
      writer.array { writer in
        for board in boards {
          writer.object {
            $0.member("id", board.id)
            $0.member("title", board.title)
            $0.member("keys", board.keys)
            $0.member("links", access[board.id]?.hasLinks ?? false)
          }
        }
      }
    }
  }

  static func create(_ call: Call) async throws -> Response {
    let body = try await call.body(as: JSONObject.self)
    let title = try BoardRequest(json: .object(body)).title
    let template: BoardTemplate? = try body.optional("template")
    let board = template?.board(titled: title) ?? Board(title: title)
    return try await made(BoardContents(board: board), for: call)
  }

  /// Whoever may read a board and make one can duplicate it, as an export and an import would.
  static func duplicate(_ call: Call) async throws -> Response {
    let body = try await call.body(as: JSONObject.self)
    let title = try BoardRequest(json: .object(body)).title
    var authorizer = Authorizer(
      head: call.request.head, client: call.client, services: call.services)
    authorizer.otherKey = try body.optional("adminKey")
    do {
      _ = try authorizer.authorize(.boardMaker, on: "")
    } catch {
      guard error.status == .unauthorized else { throw error }
      throw RouteError.notAllowed("Making a board takes an account, or the server's admin key.")
    }
    return try await call.router.copies.run {
      let board = try await call.shards.withHost(of: call.board) { $0.room.committed.board }
      let reservation = try await call.reserveMemory(board.ids.count * 512)
      defer { withExtendedLifetime(reservation) {} }
      try call.router.uploads.requireDiskSpace(board.textBytes)
      var contents = BoardContents(board: await offload { board.duplicate(titled: title) })
      contents.fileOrigin = call.board
      _ = try await call.services.store.changeAccess { $1 = [call.audit(.duplicated)] }
      return try await made(contents, for: call)
    }
  }

  private static func made(_ contents: BoardContents, for call: Call) async throws -> Response {
    let record = try await store(contents, for: call)
    call.services.log.info("made a board", ["board": record.id])
    return Response(.created, json: BoardKeys(id: record.id, keys: record.keys))
  }

  static func snapshot(_ call: Call) async throws -> Response {
    if let moment = call.request.head.query("at") {
      return try await PastRoutes.snapshot(at: moment, call)
    }
    let (history, snapshot): (String, EncodedSnapshot?) = try await call.shards.call(call.board) {
      host, reply in
      let history = host.room.lineage.history
      host.snapshot { reply((history, $0)) }
    }
    guard let body = snapshot?.body else { throw RouteError.busy }
    let tail = Array(#","features":"#.utf8) + Welcome.features.encoded() + "}".utf8
    var headers: Headers = [
      "Content-Type": "application/json", "Vary": "Accept-Encoding", "Liftboard-History": history,
      "Liftboard-Length": String(body.byteCount + tail.count),
    ]
    let isCompressed = call.request.head.acceptsGzip
    if isCompressed { headers["Content-Encoding"] = "gzip" }
    var response = Response(
      ResponseHead(.ok, headers: headers),
      body: .bytes(
        isCompressed ? body.gzipped(followedBy: tail) : body.pieces.map(\.plain) + [tail]))
    response.resources = [body]
    return response
  }

  /// What `welcome` tells a socket, for a client that has none.
  static func access(_ call: Call) throws -> Response {
    let grant = try call.grant
    var response = Response {
      $0.member("role", grant.role)
      if let account = call.authorization.signedIn?.account {
        $0.name("account")
        $0.object(account.writeProfile)
      }
      $0.member("hasAccounts", call.services.store.access { !$0.accounts.isEmpty })
      $0.member("fileToken", call.services.accessControl.fileToken(for: grant, at: .now))
    }
    // A page sets the shared timer by this, since its own clock may be wrong.
    response.head.headers["Liftboard-Time"] = String(Moment.unixMilliseconds)
    return response
  }

  static func delete(_ call: Call) async throws -> Response {
    try await call.services.store.deleteBoard(call.board)
    await call.shards.ifOpen(call.board) { $0.close(.wrongKey) }
    call.services.log.info("deleted a board", ["board": call.board])
    return Response { $0.member("id", call.board) }
  }

  /// Stores a new board. An account that makes one is its owner.
  static func store(_ contents: BoardContents, for call: Call) async throws -> BoardRecord {
    let account = call.authorization.signedIn?.account
    var contents = contents
    if let account { contents.board = BoardPeople.adding(account, to: contents.board) }
    return try await call.services.store.createBoard(contents, owner: account?.id)
  }
}
