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
  /// Nil unless other servers may share the database.
  let gateway: Gateway?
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

  init(services: Services, shards: Shards, page: WebAssets, gateway: Gateway?) {
    self.services = services
    self.shards = shards
    self.page = page
    self.gateway = gateway
    people = BoardPeople(services: services, shards: shards)
    webhooks = WebhookDispatcher(services: services, shards: shards)
    uploads = UploadAdmission(services: services)
    flowLogs = FlowLogs(store: services.store)
    mover = CardMover(services: services, shards: shards, uploads: uploads, gateway: gateway)
  }

  var isIdle: Bool { traffic.withLock { $0.underWay == 0 } }
  var responseCounts: [Int: Int] { traffic.withLock { $0.byStatus } }

  func admission(of sender: IPAddress) -> Admission { services.addressLimiter.admit(sender) }

  func respond(to request: Request) async -> Response {
    traffic.withLock { $0.underWay += 1 }
    defer { traffic.withLock { $0.underWay -= 1 } }
    var proof: PeerProof?
    var response: Response
    do {
      if gateway != nil { proof = try PeerProof(in: request.head, secret: services.store.secret) }
      response = try await dispatch(request, passedOnFor: proof?.client)
    } catch {
      response = routeError(for: error).response
    }
    if let proof { response.head.headers.add(PeerProof.header, proof.valueForAnswer) }
    return finish(response)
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

  private func routeError(for error: any Error) -> RouteError {
    switch error {
    case let error as RouteError: return error
    case let error as JSONError: return .malformed(error.description)
    case let error as HTTPError: return RouteError(error)
    case let error as StorageError where error.kind == .filesUnavailable:
      services.log.error("could not reach the files", ["cause": error])
      return .filesUnavailable
    case let error as StorageError where error.isOutage:
      services.log.error("could not reach the database", ["cause": error])
      return error.kind == .unknownOutcome ? .unknownOutcome : .cutOff
    case let error as StorageError where error.isConflict: return .unavailable
    default:
      services.log.error("could not store", ["cause": "\(error)"])
      return .notStored
    }
  }

  private func dispatch(_ request: Request, passedOnFor peersClient: IPAddress?) async throws
    -> Response
  {
    let routes = peersClient == nil ? Route.all : Route.all + [CardMover.route]
    let (route, parameters) = try routes.match(request.head)
    let client =
      peersClient
      ?? services.addressLimiter.client(behind: request.sender, headers: request.head.headers)
    let placement = try await gateway?.place(
      request, to: route, parameters, from: client, isPassedOn: peersClient != nil)
    var claim: Handover.Claim?
    switch placement {
    case .answered(let response): return response
    case .here(let held): claim = held
    case nil: break
    }
    let authorization = try Authorizer(head: request.head, client: client, services: services)
      .authorize(route.access, on: parameters.first ?? "")
    var response = try await route.handle(
      Call(
        request: request, access: route.access, parameters: parameters, client: client,
        authorization: authorization, router: self))
    if let claim { response.resources.append(claim.lease) }
    return response
  }
}
