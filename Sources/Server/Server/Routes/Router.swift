import LiftboardCore
import LiftboardHTTP
import LiftboardHost
import LiftboardSockets
import LiftboardSystem
import LiftboardTransport

/// Finds each request's route, checks its key, and turns whatever goes wrong into an answer.
final class Router: Responder {
  /// For any response that does not set them itself.
  private static let defaults: Headers = [
    "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer", "Content-Security-Policy": "sandbox",
  ]

  let services: Services
  let shards: Shards
  let page: WebAssets
  let uploads: UploadAdmission
  let imports = ConcurrencyLimiter(admitting: 2, waitingLimit: 16)

  private let traffic = Locked((underWay: 0, byStatus: [Int: Int]()))

  init(services: Services, shards: Shards, page: WebAssets) {
    self.services = services
    self.shards = shards
    self.page = page
    uploads = UploadAdmission(services: services)
  }

  var isIdle: Bool { traffic.withLock { $0.underWay == 0 } }
  var responseCounts: [Int: Int] { traffic.withLock { $0.byStatus } }

  func admission(of sender: IPAddress) -> Admission { services.addressLimiter.admit(sender) }

  func respond(to request: Request) async -> Response {
    traffic.withLock { $0.underWay += 1 }
    defer { traffic.withLock { $0.underWay -= 1 } }
    do {
      return finish(try await dispatch(request))
    } catch let error as RouteError {
      return finish(error.response)
    } catch let error as HTTPError {
      return response(for: error)
    } catch {
      services.log.error("could not store", ["cause": "\(error)"])
      return finish(RouteError.notStored.response)
    }
  }

  func response(for error: HTTPError) -> Response { finish(RouteError(error).response) }

  private func finish(_ response: Response) -> Response {
    var response = response
    traffic.withLock { $0.byStatus[response.head.status.code, default: 0] += 1 }
    guard response.head.status != .switchingProtocols else { return response }
    for field in Self.defaults.fields where response.head.headers[field.name] == nil {
      response.head.headers.add(field.name, field.value)
    }
    return response
  }

  private func dispatch(_ request: Request) async throws -> Response {
    guard let path = request.head.path else {
      throw RouteError.malformed("The path is not UTF-8 in percent-encoding.")
    }
    let matches = Route.all.compactMap { route in route.parameters(in: path).map { (route, $0) } }
    let method = request.head.method == "HEAD" ? "GET" : request.head.method
    guard let (route, parameters) = matches.first(where: { $0.0.method == method }) else {
      guard !matches.isEmpty else { throw RouteError.noSuchRoute }
      let allowed = matches.map(\.0.method).joined(separator: ", ")
      throw RouteError(
        .methodNotAllowed, .wrongMethod, "This address takes \(allowed).",
        headers: ["Allow": allowed])
    }
    let client = services.addressLimiter.client(
      behind: request.sender, headers: request.head.headers)
    let grant = try authorize(request.head, for: route.access, parameters.first ?? "", from: client)
    return try await route.handle(
      Call(
        request: request, parameters: parameters, client: client, boardGrant: grant, router: self))
  }

  private func authorize(
    _ head: RequestHead, for access: Route.Access, _ board: String, from client: IPAddress
  ) throws(RouteError) -> Grant? {
    let accessControl = services.accessControl
    switch access {
    case .anyone:
      return nil
    case .admin:
      // People may choose this key themselves, so a guesser must not learn of a right guess.
      guard !services.addressLimiter.isBlocked(client, at: .now),
        accessControl.isAdmin(head.bearerKey ?? "")
      else { throw refusal(.wrongAdminKey, of: client) }
      return nil
    case .fileToken:
      let token = head.query("token") ?? ""
      if let grant = accessControl.grant(forFileToken: token, on: board, at: .now) { return grant }
      return try authorize(head, for: .role(.viewer), board, from: client)
    case .role(let least):
      guard let grant = accessControl.grant(forKey: head.bearerKey ?? "", on: board) else {
        throw refusal(.wrongKey, of: client)
      }
      guard grant.role.includes(least) else {
        throw RouteError(
          .forbidden, least == .editor ? .readOnly : .notAllowed,
          "This takes the \(least.rawValue)'s link.")
      }
      return grant
    }
  }

  private func refusal(_ error: RouteError, of client: IPAddress) -> RouteError {
    guard !services.addressLimiter.isBlocked(client, at: .now) else {
      return .tooFast("Too many wrong keys have come from this address. Wait a minute.")
    }
    services.addressLimiter.noteWrongKey(from: client, at: .now)
    return error
  }
}
