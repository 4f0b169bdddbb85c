import LiftboardCore
import LiftboardHTTP
import LiftboardHost
import LiftboardProtocol
import LiftboardRecords
import LiftboardTransport

/// Boards as wholes, and their keys.
enum BoardRoutes {
  static func list(_ call: Call) async throws -> Response {
    let boards = try await call.services.store.boards()
    return Response { writer in
      writer.name("boards")
      writer.array { writer in
        for board in boards {
          writer.object {
            $0.member("id", board.id)
            $0.member("title", board.title)
            $0.member("keys", board.keys)
          }
        }
      }
    }
  }

  static func create(_ call: Call) async throws -> Response {
    let board = Board(title: try await call.body(as: BoardRequest.self).title)
    let record = try await call.services.store.createBoard(BoardContents(board: board))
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
    var headers: Headers = [
      "Content-Type": "application/json", "Vary": "Accept-Encoding", "Liftboard-History": history,
      "Liftboard-Length": String(body.byteCount),
    ]
    let isCompressed = call.request.head.acceptsGzip
    if isCompressed { headers["Content-Encoding"] = "gzip" }
    var response = Response(
      ResponseHead(.ok, headers: headers),
      body: .bytes(isCompressed ? body.gzipped : body.pieces.map(\.plain)))
    response.resources = [body]
    return response
  }

  /// What `welcome` tells a socket, for a client that has none.
  static func access(_ call: Call) throws -> Response {
    let grant = try call.grant
    return Response {
      $0.member("role", grant.role)
      $0.member("fileToken", call.services.accessControl.fileToken(for: grant, at: .now))
    }
  }

  static func delete(_ call: Call) async throws -> Response {
    try await call.services.store.deleteBoard(call.board)
    await call.shards.ifOpen(call.board) { $0.close(.wrongKey) }
    call.services.log.info("deleted a board", ["board": call.board])
    return Response { $0.member("id", call.board) }
  }

  static func keys(_ call: Call) throws -> Response {
    guard let keys = call.services.store.keys(of: call.board) else { throw RouteError.wrongKey }
    return Response(json: BoardKeys(id: call.board, keys: keys))
  }

  static func replaceKey(_ call: Call) async throws -> Response {
    let role = Role(rawValue: call.parameters[1])
    guard Role.all.contains(role) else {
      throw RouteError.malformed("The role must be owner, editor or viewer.")
    }
    guard let key = try await call.services.store.replaceKey(role, of: call.board) else {
      throw RouteError.wrongKey
    }
    await call.shards.ifOpen(call.board) { $0.revoke(.boardKey(role)) }
    call.services.log.info("replaced a key", ["board": call.board, "role": role.rawValue])
    return Response { $0.member("key", key) }
  }
}
