import LiftboardCore
import LiftboardHTTP
import LiftboardHost
import LiftboardJSON
import LiftboardProtocol
import LiftboardRecords
import LiftboardRoom
import LiftboardSockets
import LiftboardStorage
import LiftboardSystem
import LiftboardTransport

/// A request that has found its route, and has shown what the route takes.
struct Call: Sendable {
  /// What the request has shown.
  struct Authorization {
    /// Nil on a route that is about no board.
    var grant: Grant?
    var signedIn: SignedIn?
    /// By the admin key, or by being an admin's account.
    var isAdmin = false
  }

  let request: Request
  let access: Route.Access
  /// The path's variable segments, in order.
  let parameters: [String]
  /// Who sent it, as far as trusted proxies tell.
  let client: IPAddress
  let authorization: Authorization
  let router: Router
  /// In seconds since 1970.
  let now = Moment.now.unixSeconds

  var board: String { parameters[0] }
  var services: Services { router.services }
  var shards: Shards { router.shards }

  var grant: Grant {
    get throws(RouteError) {
      guard let grant = authorization.grant else { throw .wrongKey }
      return grant
    }
  }

  var account: Account {
    get throws(RouteError) {
      guard let account = authorization.signedIn?.account else { throw .needsAccount }
      return account
    }
  }

  /// A sender can hold its body back until after it has been removed, so this follows every body.
  func authorizeAgain() throws(RouteError) {
    let current = try Authorizer(head: request.head, client: client, services: services)
      .authorize(access, on: parameters.first ?? "")
    guard current.grant?.role == authorization.grant?.role, current.isAdmin == authorization.isAdmin
    else { throw .notAllowed("Your role changed while this was being sent. Send it again.") }
  }

  func bytes(upTo limit: Int) async throws -> [UInt8] {
    let bytes = try await request.body(upTo: limit)
    try authorizeAgain()
    return bytes
  }

  func body<Value: JSONReadable>(as type: Value.Type) async throws -> Value {
    let bytes = try await bytes(upTo: Limits.messageBytes)
    do { return try ErrorMessage.reading(bytes) } catch { throw RouteError(malformed: error) }
  }

  /// A small JSON object. No body counts as an empty one.
  func fields() async throws -> JSONObject {
    let bytes = try await bytes(upTo: Limits.headerBytes)
    guard !bytes.isEmpty else { return [:] }
    do { return try ErrorMessage.reading(bytes) } catch { throw RouteError(malformed: error) }
  }

  /// Changes who may do what, and then ends the sockets that have lost by it.
  @discardableResult
  func changeAccess<Value: Sendable>(
    _ plan: @escaping @Sendable (AccessDirectory, inout [AccessChange]) throws -> Value
  ) async throws -> Value {
    let value = try await services.store.changeAccess(plan)
    await shards.recheckGrants(on: authorization.grant?.board)
    return value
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

  /// Words in the query, or nil if there are none. A form spells a space as a plus.
  func text(_ name: String) -> String? {
    let parts = request.head.target.split(separator: "+", omittingEmptySubsequences: false)
    return RequestHead("GET", parts.joined(separator: "%20")).query(name).flatMap {
      $0.isEmpty ? nil : $0
    }
  }

  /// A time in the query, in seconds since 1970.
  func instant(_ name: String) throws(RouteError) -> Int? {
    guard let text = request.head.query(name), !text.isEmpty else { return nil }
    guard let seconds = Int(instant: text) else {
      throw .malformed("`\(name)` must be an instant like 2027-03-01T09:30:00Z.")
    }
    return seconds
  }

  /// How many entries a page is to have.
  var limit: Int {
    get throws(RouteError) { min(max(try number("limit") ?? 50, 1), Limits.pageEntries) }
  }
}
