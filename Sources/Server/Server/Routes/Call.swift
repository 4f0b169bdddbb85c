import LiftboardCore
import LiftboardHost
import LiftboardJSON
import LiftboardProtocol
import LiftboardSockets
import LiftboardSystem
import LiftboardTransport

/// A request that has found its route, and has shown the key that the route takes.
struct Call: Sendable {
  let request: Request
  /// The path's variable segments, in order.
  let parameters: [String]
  /// Who sent it, as far as trusted proxies tell.
  let client: IPAddress
  /// Nil on a route that takes no board's key.
  let boardGrant: Grant?
  let router: Router

  var board: String { parameters[0] }
  var grant: Grant {
    get throws(RouteError) {
      guard let boardGrant else { throw .wrongKey }
      return boardGrant
    }
  }
  var services: Services { router.services }
  var shards: Shards { router.shards }

  func body<Value: JSONReadable>(as type: Value.Type) async throws -> Value {
    let bytes = try await request.body(upTo: Limits.messageBytes)
    do { return try ErrorMessage.reading(bytes) } catch { throw RouteError(malformed: error) }
  }

  func reserveMemory(_ bytes: Int) async throws(RouteError) -> MemoryBudget.Reservation {
    guard let reservation = await services.reserveMemory(bytes) else { throw .busy }
    return reservation
  }

  /// A response that can be large. It counts against the memory budget until it has been sent.
  func budgetedResponse(members: (inout JSONWriter) -> Void) throws(RouteError) -> Response {
    let bytes = JSONWriter.object(members)
    guard bytes.count <= 128 << 10 || !services.memory.isOverdrawn else { throw .busy }
    var response = Response(encodedJSON: bytes)
    response.resources = [services.memory.charge(bytes.count)]
    return response
  }

  func choice<Choice: RawRepresentable<String> & CaseIterable>(_ name: String) throws(RouteError)
    -> Choice?
  {
    guard let text = request.head.query(name), !text.isEmpty else { return nil }
    guard let choice = Choice(rawValue: text) else {
      let choices = Choice.allCases.map(\.rawValue).joined(separator: ", ")
      throw .malformed("`\(name)` must be one of \(choices).")
    }
    return choice
  }

  func number(_ name: String) throws(RouteError) -> Int? {
    guard let text = request.head.query(name), !text.isEmpty else { return nil }
    guard let number = Int(text) else { throw .malformed("`\(name)` must be a whole number.") }
    return number
  }
}
