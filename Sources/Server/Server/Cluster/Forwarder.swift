import LiftboardCore
import LiftboardCrypto
import LiftboardHTTP
import LiftboardLeases
import LiftboardSockets
import LiftboardSystem
import LiftboardTransport
import LiftboardWebSocket

/// Passes requests and sockets to other servers, and ends them when that server loses its leases.
final class Forwarder: Sendable {
  struct Figures {
    var openSockets = 0
    var requests = 0
    var failures = 0
  }

  private struct Passing {
    let exchange: UpstreamExchange
    let server: String
    let isSocket: Bool
  }

  private struct State {
    var passing: [Int: Passing] = [:]
    var figures = Figures()
    /// By the server's id, so a name is looked up again when its server restarts.
    var addresses: [String: [SocketAddress]] = [:]
  }

  /// A server that has left in good order is still answering, or turning away, what reached it.
  private static let lastAnswersTime = Duration.milliseconds(250)

  private let services: Services
  private let loops: [EventLoop]
  private let tls: TLSContext
  private let state = Locked(State())
  /// By address. One unreachable server would otherwise fill the log.
  private let complaints = AttemptLimiter<String>(burst: 1, interval: .seconds(30))

  init(services: Services, loops: [EventLoop]) throws(SystemError) {
    self.services = services
    self.loops = loops
    tls = try TLSContext(trusting: services.settings.caFile)
  }

  var figures: Figures { state.withLock(\.figures) }
  var isIdle: Bool { state.withLock { $0.passing.count == $0.figures.openSockets } }

  /// Nil if the server did not take the request, which can then be sent again.
  func pass(_ request: Request, from client: IPAddress, to server: ServerRecord) async throws
    -> Response?
  {
    guard let peer = PeerAddress(server.address) else { return nil }
    var cause = "its name is unknown"
    for address in await addresses(of: server) {
      do throws(UpstreamExchange.Failure) {
        return try await send(request, from: client, to: server, peer, at: address)
      } catch {
        switch error {
        case .unreachable(let error): cause = error.description
        case .request(let error): throw error
        case .broken(isRepeatable: true): return nil
        case .broken, .cancelled: throw RouteError.ownerLost
        }
      }
    }
    state.withLock { $0.addresses[server.id] = nil }
    complain(of: server, cause)
    return nil
  }

  func addresses(of server: ServerRecord) async -> [SocketAddress] {
    if let known = state.withLock({ $0.addresses[server.id] }) { return known }
    let found = await PeerAddress(server.address)?.resolve() ?? []
    state.withLock { $0.addresses[server.id] = found }
    return found
  }

  func cancelAll(_ reason: CloseReason) {
    for each in forget(allBut: []) { each.exchange.cancel(reason) }
  }

  /// Ends all that is being passed to servers that have lost their leases.
  func cancelStale() {
    let stale = forget(allBut: listedServers)
    guard !stale.isEmpty else { return }
    Task {
      try? await Task.sleep(for: Self.lastAnswersTime)
      for each in stale { each.exchange.cancel(.ownerLost) }
    }
  }

  private var listedServers: Set<String> {
    Set(services.store.cluster?.status.otherServers.map(\.id) ?? [])
  }

  /// Forgets the other servers' addresses, and returns what is being passed to them.
  private func forget(allBut ids: Set<String>) -> [Passing] {
    state.withLock { state in
      state.addresses = state.addresses.filter { ids.contains($0.key) }
      return state.passing.values.filter { !ids.contains($0.server) }
    }
  }

  private func send(
    _ request: Request, from client: IPAddress, to server: ServerRecord, _ peer: PeerAddress,
    at address: SocketAddress
  ) async throws(UpstreamExchange.Failure) -> Response? {
    let loop = loops[Int.random(in: loops.indices)]
    let exchange = UpstreamExchange(request, headerLimit: Limits.headerBytes, on: loop)
    let isSocket = request.head.headers["Upgrade"] != nil
    let number = begin(Passing(exchange: exchange, server: server.id, isSocket: isSocket))
    var isAnswered = false
    defer { if !isAnswered { end(number) } }
    // It may have gone since it was named, and before this could be cancelled with the others.
    guard listedServers.contains(server.id) else { return nil }

    let proof = PeerProof(client: client, secret: services.store.secret)
    var head = try await exchange.send(
      adding: [PeerProof.header: proof.value(for: request.head)], to: address,
      tls: peer.isSecure ? tls : nil, verifying: peer.host)
    // The proof can be what makes a head too long, and then it is never read.
    guard head.status != .headersTooLarge else {
      throw .request(HTTPError(.headersTooLarge, "The headers are too long."))
    }
    guard Secret.equal(head.headers[PeerProof.header] ?? "", proof.valueForAnswer) else {
      complain(of: server, "what answers there is not a server of this database")
      throw .cancelled
    }
    guard head.status != .misdirected else { return nil }
    head.headers[PeerProof.header] = nil
    isAnswered = true
    return exchange.response(with: head, serverLost: .ownerLost) { self.end(number) }
  }

  private func begin(_ passing: Passing) -> Int {
    state.withLock { state in
      state.figures.requests += 1
      if passing.isSocket { state.figures.openSockets += 1 }
      state.passing[state.figures.requests] = passing
      return state.figures.requests
    }
  }

  private func end(_ number: Int) {
    let ended = state.withLock { state in
      let ended = state.passing.removeValue(forKey: number)
      if ended?.isSocket == true { state.figures.openSockets -= 1 }
      return ended
    }
    ended?.exchange.cancel(.ownerLost)
  }

  private func complain(of server: ServerRecord, _ cause: String) {
    state.withLock { $0.figures.failures += 1 }
    guard complaints.attempt(server.address, at: .now) else { return }
    services.log.error("could not reach a server", ["address": server.address, "cause": cause])
  }
}
