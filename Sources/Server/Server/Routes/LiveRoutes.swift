import LiftboardCalendar
import LiftboardCore
import LiftboardHTTP
import LiftboardProtocol
import LiftboardTransport
import LiftboardWebSocket

/// The two ways into a room.
enum LiveRoutes {
  static func socket(_ call: Call) throws -> Response {
    let head = call.request.head
    let handshake = try ServerHandshake(answering: head)
    guard head.isFromOwnPage(baseURL: call.services.settings.baseURL) else {
      throw RouteError.notAllowed(
        "This socket is only for the server's own page. Behind a proxy, set --base-url.")
    }
    // A direct client was counted when it connected.
    let isDirect = call.client == call.request.sender
    guard
      case .granted(let permit) = isDirect
        ? .granted(permit: nil) : call.services.addressLimiter.admit(call.client)
    else { throw RouteError.tooFast("Too many connections are open from this address.") }

    // Only a browser sends an `Origin`, and it has been checked to be our page's.
    let session = head.headers["Origin"] == nil ? nil : call.cookie(.session)
    let shard = call.shards.shard(of: call.board)
    return Response(
      handshake.response,
      body: .upgrade(on: shard.loop) { [board = call.board, client = call.client] connection in
        if !isDirect { connection.permit = permit }
        shard.value.adopt(
          connection, deflate: handshake.deflate, board: board, from: client, session: session)
      })
  }

  static func op(_ call: Call) async throws -> Response {
    let posted = try await call.body(as: PostedOp.self)
    do { try posted.op.checkSchedules() } catch { throw RouteError(malformed: error) }
    let grant = try call.grant
    let peer = call.services.accessControl.peer(of: posted.client, with: grant)
    let author = grant.author(peer, claiming: posted.name)
    let result = try await call.shards.result(on: call.board, isRepeatable: posted.client != nil) {
      $0.submit(posted.op, by: author, as: grant.role, from: $1)
    }
    let status: Status =
      !grant.role.canEdit ? .forbidden : result.status == .refused ? .conflict : .ok
    return Response(status, json: result)
  }
}

extension RequestHead {
  /// Only browsers send an `Origin`, and a page cannot forge it.
  fileprivate func isFromOwnPage(baseURL: String?) -> Bool {
    guard let origin = headers["Origin"]?.lowercased() else { return true }
    let ours = ["http", "https"].map { "\($0)://\(headers["Host"] ?? "")" } + [baseURL ?? ""]
    return ours.contains { url in
      let parts = url.lowercased().split(separator: "/")
      guard parts.count >= 2 else { return false }
      let ownOrigin = "\(parts[0])//\(parts[1])"
      return [origin, origin + (origin.hasPrefix("https") ? ":443" : ":80")].contains(ownOrigin)
    }
  }
}
