import LiftboardCore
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
            $0.member("id", board.keys.id)
            $0.member("title", board.title)
            $0.member("keys", board.keys.keys)
          }
        }
      }
    }
  }

  static func create(_ call: Call) async throws -> Response {
    let board = Board(title: try await call.body(as: BoardRequest.self).title)
    let keys = try await call.services.store.createBoard(BoardContents(board: board))
    call.services.log.info("made a board", ["board": keys.id])
    return Response(.created, json: keys)
  }

  static func snapshot(_ call: Call) async throws -> Response {
    let snapshot = try await call.shards.withHost(of: call.board) { $0.encodedSnapshot() }
    return Response(encodedJSON: await snapshot.value)
  }

  static func delete(_ call: Call) async throws -> Response {
    try await call.services.store.deleteBoard(call.board)
    await call.shards.ifOpen(call.board) { $0.close(.wrongKey) }
    call.services.log.info("deleted a board", ["board": call.board])
    return Response { $0.member("id", call.board) }
  }

  static func keys(_ call: Call) throws -> Response {
    guard let keys = call.services.store.keys(of: call.board) else { throw RouteError.wrongKey }
    return Response(json: keys)
  }

  static func replaceKey(_ call: Call) async throws -> Response {
    let role = Role(rawValue: call.parameters[1])
    guard Role.all.contains(role) else {
      throw RouteError.malformed("The role must be owner, editor or viewer.")
    }
    guard let key = try await call.services.store.replaceKey(role, of: call.board) else {
      throw RouteError.wrongKey
    }
    await call.shards.ifOpen(call.board) { host in
      for member in host.members.values where member.role == role { member.dismiss(.wrongKey) }
    }
    call.services.log.info("replaced a key", ["board": call.board, "role": role.rawValue])
    return Response { $0.member("key", key) }
  }
}
