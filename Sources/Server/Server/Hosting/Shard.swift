import LiftboardCore
import LiftboardHost
import LiftboardLeases
import LiftboardRecords
import LiftboardSockets
import LiftboardTransport
import LiftboardWebSocket

/// The boards that live on one loop, with all their sockets. Nothing here takes a lock. It is not
/// `Sendable`, so other threads reach it only through ``Shards``.
final class Shard {
  /// Past this many, a board's further sockets are spread over all the loops.
  private static let peersOnOneLoop = 256

  let loop: EventLoop
  /// Every shard's loop, its own too.
  private let loops: [EventLoop]
  let services: Services
  let clock: LoopClock
  let context: HostContext
  private(set) var hosts: [String: BoardHost] = [:]
  private(set) var isClosing = false

  private let compression = Compression()
  private var audiences: [String: SocketAudience] = [:]
  private var loading: [String: [(BoardHost?) -> Void]] = [:]
  private var newSockets: [ObjectIdentifier: HelloHandler] = [:]
  private var closingSockets: [any ClientSocket] = []

  init(on loop: EventLoop, among loops: [EventLoop], services: Services) {
    self.loops = loops
    self.loop = loop
    self.services = services
    clock = LoopClock(loop: loop)
    context = HostContext(services.settings.hosting, clock: clock, memory: services.memory)
  }

  /// Takes a connection that has just become a WebSocket.
  func adopt(
    _ connection: Connection, deflate: DeflateAgreement?, board: String, from address: IPAddress,
    session: String?
  ) {
    let isLarge = !isClosing && hosts[board]?.peers.count ?? 0 >= Self.peersOnOneLoop
    let relay = isLarge ? audiences[board]?.nextRelay(among: loops) : nil
    let socket: any ClientSocket =
      relay?.adopt(connection, deflate: deflate, framingWith: compression)
      ?? WebSocket(
        over: connection, as: .server, deflate: deflate, compression: compression,
        messageLimit: Limits.helloBytes)
    guard !isClosing else { return socket.close(.shuttingDown) }
    let handler = HelloHandler(socket, board: board, from: address, session: session, on: self)
    socket.delegate = handler
    newSockets[ObjectIdentifier(handler)] = handler
  }

  func forget(_ handler: HelloHandler) { newSockets[ObjectIdentifier(handler)] = nil }

  /// Takes the board's lease and loads it, if need be. It gives nil if that cannot be done.
  func withHost(of board: String, _ body: @escaping (BoardHost?) -> Void) {
    guard !isClosing else { return body(nil) }
    if let host = hosts[board], !host.closeUnlessLeased() { return body(host) }
    loading[board, default: []].append(body)
    guard loading[board]?.count == 1 else { return }
    loop.await { [services] () -> (board: StoredBoard, lease: Lease)? in
      do {
        guard let lease = await services.store.lease(on: board) else { return nil }
        return try await services.store.load(board).map { ($0, lease) }
      } catch {
        services.log.error("could not load", ["board": board, "cause": "\(error)"])
        return nil
      }
    } then: { [self] loaded in
      let isWanted =
        !isClosing && loaded?.lease.isValid == true && services.store.keys(of: board) != nil
      let host = isWanted ? loaded.map { makeHost(of: board, from: $0, under: $1) } : nil
      hosts[board] = host
      for body in loading.removeValue(forKey: board) ?? [] { body(host) }
    }
  }

  private func makeHost(of board: String, from stored: StoredBoard, under lease: Lease) -> BoardHost
  {
    let audience = SocketAudience(board: board, services: services, loop: loop)
    audiences[board] = audience
    return BoardHost(
      stored, store: LoopStore(board: board, lease: lease, services: services, loop: loop),
      audience: audience, context: context
    ) { [unowned self] host in
      (hosts[board], audiences[board]) = (nil, nil)
      // Freeing a large board takes long, so the last reference is dropped off the loop.
      Task { [contents = host.room.contents] in
        try? await Task.sleep(for: .seconds(1))
        withExtendedLifetime(contents) {}
      }
    }
  }

  // MARK: Shutting down

  /// Takes no more work, so that what it has can settle.
  func beginClosing() {
    isClosing = true
    for handler in newSockets.values { handler.socket.close(.shuttingDown) }
    for host in hosts.values { host.beginDraining() }
  }

  var isSettled: Bool { hosts.values.allSatisfy { $0.room.isSettled } }

  /// Sends the last answers, and then closes every socket.
  func finishClosing() {
    closingSockets = hosts.values.flatMap(\.peers.values).compactMap {
      $0.socket as? any ClientSocket
    }
    for host in hosts.values {
      host.flush()
      host.close(.shuttingDown)
    }
  }

  var hasClosed: Bool { closingSockets.allSatisfy(\.isClosed) }
}
