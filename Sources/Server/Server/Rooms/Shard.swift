import LiftboardCore
import LiftboardRecords
import LiftboardRoom
import LiftboardSockets
import LiftboardStorage
import LiftboardTransport
import LiftboardWebSocket

/// One loop, and the boards that live on it with all their sockets. Nothing here takes a lock.
///
/// Safe to send because it is used only on its loop.
final class Shard: @unchecked Sendable {
  let loop: EventLoop
  let services: Services
  var tally = Tally()
  private(set) var hosts: [String: Host] = [:]
  private(set) var isClosing = false

  private let compression = Compression()
  private var loading: [String: [(Host?) -> Void]] = [:]
  private var greeters: [ObjectIdentifier: Greeter] = [:]
  private var callerCount = 0
  private var closingSockets: [WebSocket] = []

  init(on loop: EventLoop, services: Services) {
    self.loop = loop
    self.services = services
  }

  func makeCaller() -> Caller {
    callerCount += 1
    return Caller(callerCount)
  }

  /// Takes a connection that has just become a WebSocket.
  func adopt(
    _ connection: Connection, deflate: DeflateAgreement?, board: String, from address: IPAddress
  ) {
    let socket = WebSocket(
      over: connection, as: .server, deflate: deflate, compression: compression,
      messageLimit: Limits.messageBytes)
    guard !isClosing else { return socket.close(.shuttingDown) }
    let greeter = Greeter(socket, board: board, from: address, on: self)
    socket.delegate = greeter
    greeters[ObjectIdentifier(greeter)] = greeter
  }

  /// Opens the board if need be. It gives nil if that cannot be done.
  func withHost(of board: String, _ body: @escaping (Host?) -> Void) {
    guard !isClosing else { return body(nil) }
    if let host = hosts[board] { return body(host) }
    loading[board, default: []].append(body)
    guard loading[board]?.count == 1 else { return }
    loop.await { [services] () -> StoredBoard? in
      do {
        return try await services.store.load(board)
      } catch {
        services.log.error("could not load", ["board": board, "cause": "\(error)"])
        return nil
      }
    } then: { [self] stored in
      let isWanted = !isClosing && services.store.keys(of: board) != nil
      let host = isWanted ? stored.map { Host(board, $0, on: self) } : nil
      hosts[board] = host
      host?.roomChanged()
      host?.checkpointIfDue()
      for body in loading.removeValue(forKey: board) ?? [] { body(host) }
    }
  }

  func forget(_ host: Host) { hosts[host.id] = nil }
  func forget(_ greeter: Greeter) { greeters[ObjectIdentifier(greeter)] = nil }

  // MARK: Shutting down

  /// Takes no more work, so that what it has can settle.
  func beginClosing() {
    isClosing = true
    for greeter in greeters.values { greeter.socket.close(.shuttingDown) }
    for member in hosts.values.flatMap(\.audience) { member.regulateReading() }
  }

  var isSettled: Bool { hosts.values.allSatisfy(\.room.isSettled) }

  /// Sends the last answers, and then closes every socket.
  func finishClosing() {
    closingSockets = hosts.values.flatMap(\.members.values).map(\.socket)
    for host in hosts.values {
      host.flush()
      host.close(.shuttingDown)
    }
  }

  var hasClosed: Bool { closingSockets.allSatisfy(\.isClosed) }
}
