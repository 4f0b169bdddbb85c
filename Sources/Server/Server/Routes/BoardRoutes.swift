import LiftboardCore
import LiftboardHTTP
import LiftboardHost
import LiftboardProtocol
import LiftboardRecords
import LiftboardRoom
import LiftboardStorage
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
    let board = Board(title: try await call.body(as: BoardRequest.self).title)
    let record = try await store(BoardContents(board: board), for: call)
    call.services.log.info("made a board", ["board": record.id])
    return Response(.created, json: BoardKeys(id: record.id, keys: record.keys))
  }

  static func snapshot(_ call: Call) async throws -> Response {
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
