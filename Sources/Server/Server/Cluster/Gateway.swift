import LiftboardHTTP
import LiftboardLeases
import LiftboardSockets
import LiftboardStorage
import LiftboardSystem
import LiftboardTransport

/// Decides whether this server answers a request, or passes it to the server that has its lease.
final class Gateway: Sendable {
  enum Placement {
    /// The claim must be held until the answer is made, and its lease until that has been sent.
    case here(Handover.Claim?)
    case answered(Response)
  }

  /// How long a request waits for an owner that cannot be reached. A dead one's leases expire in less.
  private static let patience = Duration.seconds(8)

  let cluster: Cluster
  let forwarder: Forwarder
  let handover = Handover()
  private let services: Services

  init(cluster: Cluster, services: Services, loops: [EventLoop]) throws(SystemError) {
    self.cluster = cluster
    self.services = services
    forwarder = try Forwarder(services: services, loops: loops)
  }

  /// Whether it has renewed its leases in time.
  var isServing: Bool { cluster.status.id != nil && !handover.hasBegun }

  func place(
    _ request: Request, to route: Route, _ parameters: [String], from client: IPAddress,
    isPassedOn: Bool
  ) async throws -> Placement {
    guard route.usesDatabase else { return .here(nil) }
    if isPassedOn, handover.hasBegun { throw RouteError.misdirected }
    // A key that another server has just made or revoked must count at once.
    guard cluster.status.id != nil || handover.hasBegun,
      (try? await services.store.refreshAccess()) != nil
    else { throw isPassedOn ? RouteError.misdirected : .cutOff }
    guard let name = route.leaseName(parameters, in: services.store) else { return .here(nil) }
    guard isPassedOn else { return try await place(request, under: name, from: client) }
    // A request is passed on once at most, so none can go round in a circle.
    guard let claim = await services.store.lease(on: name).flatMap(handover.claim) else {
      throw RouteError.misdirected
    }
    return .here(claim)
  }

  func place(_ request: Request, under name: String, from client: IPAddress) async throws
    -> Placement
  {
    let deadline = ContinuousClock.now + Self.patience
    var pause = Duration.milliseconds(10)
    while .now < deadline {
      switch await cluster.owner(of: name) {
      case .thisServer(let lease):
        if let claim = handover.claim(lease) { return .here(claim) }
      case .other(let server):
        if let response = try await forwarder.pass(request, from: client, to: server) {
          return .answered(response)
        }
        cluster.forgetOwner(of: name)
      case nil:
        break
      }
      guard canFindOwner else { break }
      try? await Task.sleep(for: pause)
      pause = min(pause * 2, .milliseconds(300))
    }
    throw RouteError.unavailable
  }

  /// Whether waiting can help.
  private var canFindOwner: Bool {
    handover.hasBegun ? !cluster.status.otherServers.isEmpty : cluster.status.id != nil
  }
}
