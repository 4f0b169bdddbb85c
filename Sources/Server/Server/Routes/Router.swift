import LiftboardAccounts
import LiftboardCore
import LiftboardHTTP
import LiftboardHost
import LiftboardJSON
import LiftboardSockets
import LiftboardStorage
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
  let people: BoardPeople
  let webhooks: WebhookDispatcher
  let calendars = ConcurrencyLimiter(of: "calendars", admitting: 1, waitingLimit: 64)
  let mover: CardMover
  let flowLogs: FlowLogs
  let logins = DeviceLogins()
  let imports = ConcurrencyLimiter(of: "imports", admitting: 2, waitingLimit: 16)
  let copies = ConcurrencyLimiter(of: "copies", admitting: 2, waitingLimit: 64)
  let searches = ConcurrencyLimiter(of: "searches", admitting: 2, waitingLimit: 256)
  /// One at a time each, so that reading the past never takes the cores from the present.
  let rebuilds = ConcurrencyLimiter(of: "past boards", admitting: 1, waitingLimit: 64)
  let charts = ConcurrencyLimiter(of: "charts", admitting: 1, waitingLimit: 16)
  let passwords = ConcurrencyLimiter(of: "passwords", admitting: 1, waitingLimit: 64)
  let signOns = ConcurrencyLimiter(of: "sign-ons", admitting: 8, waitingLimit: 64)

  private let traffic = Locked((underWay: 0, byStatus: [Int: Int]()))

  init(services: Services, shards: Shards, page: WebAssets) {
    self.services = services
    self.shards = shards
    self.page = page
    people = BoardPeople(services: services, shards: shards)
    webhooks = WebhookDispatcher(services: services, shards: shards)
    uploads = UploadAdmission(services: services)
    flowLogs = FlowLogs(store: services.store)
    mover = CardMover(services: services, shards: shards, uploads: uploads)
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
    } catch let error as JSONError {
      return finish(RouteError.malformed(error.description).response)
    } catch let error as HTTPError {
      return response(for: error)
    } catch let error as StorageError where error.kind == .filesUnavailable {
      services.log.error("could not reach the files", ["cause": error])
      return finish(RouteError.filesUnavailable.response)
    } catch let error as StorageError where error.isOutage {
      services.log.error("could not reach the database", ["cause": error])
      return finish(RouteError.databaseUnavailable.response)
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
    let authorization = try Authorizer(head: request.head, client: client, services: services)
      .authorize(route.access, on: parameters.first ?? "")
    return try await route.handle(
      Call(
        request: request, access: route.access, parameters: parameters, client: client,
        authorization: authorization, router: self))
  }
}
