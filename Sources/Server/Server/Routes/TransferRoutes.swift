import LiftboardCore
import LiftboardCrypto
import LiftboardHost
import LiftboardJSON
import LiftboardProtocol
import LiftboardRecords
import LiftboardStorage
import LiftboardTransport
import LiftboardWording

/// Moving cards to another board.
enum TransferRoutes {
  private static let unfinished = RouteError.retry(
    after: 1,
    "The server could not finish the move just now. Send it again: no card is moved twice.")

  static func move(_ call: Call) async throws -> Response {
    let request = try await call.body(as: TransferRequest.self)
    guard request.board != call.board else {
      throw RouteError.malformed("`board` must be another board.")
    }
    let (source, target) = (try call.grant, try grant(for: request, call))
    // The same id with other cards is another move, so an answer never names copies that are not.
    let parts = [request.id, call.board, request.board] + request.items.map(\.rawValue)
    let id = EventSummary.transferPrefix + Digest.sha256(parts.encoded()).alphanumeric.prefix(24)
    let peer = { call.services.accessControl.peer(of: id, with: $0) }
    let transfer = Transfer(
      id: id, items: request.items, from: call.board,
      by: source.author(peer(source), claiming: request.name), to: request.board,
      at: request.destination, by: target.author(peer(target), claiming: request.name))
    do {
      let copies = try await call.router.copies.run { try await call.router.mover.move(transfer) }
      return Response { $0.member("items", copies) }
    } catch let error as RouteError where error.body == RouteError.notStored.body {
      throw unfinished
    } catch let error as RouteError where error.status == .unauthorized {
      throw RouteError.notFound("One of the two boards has been deleted.")
    } catch is StorageError {
      throw unfinished
    }
  }

  /// It is 403, since a client takes 401 to mean that its access to this board has ended.
  private static func grant(for request: TransferRequest, _ call: Call) throws -> Grant {
    var authorizer = Authorizer(
      head: call.request.head, client: call.client, services: call.services)
    authorizer.otherKey = request.key
    do {
      if let grant = try authorizer.authorize(.role(.editor), on: request.board).grant {
        return grant
      }
    } catch {
      if error.status == .tooManyRequests { throw error }
    }
    throw RouteError.notAllowed("Moving cards takes an editor of both boards.")
  }
}

private struct TransferRequest: JSONReadable {
  let id: String
  let items: [ItemID]
  let board: String
  let destination: Destination?
  /// A guest's key for that board.
  let key: String?
  let name: String

  init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    id = try object.required("id")
    items = try object.required("items")
    board = try object.required("board")
    destination = try object.optional("to")
    key = try object.optional("key")
    name = try object.optional("name", as: PersonName.self)?.text ?? PersonName.guest
    guard (1...Limits.dropItems).contains(items.count), Set(items).count == items.count else {
      throw JSONError("must be 1 to \(Limits.dropItems) cards, none twice").inside("items")
    }
  }
}
