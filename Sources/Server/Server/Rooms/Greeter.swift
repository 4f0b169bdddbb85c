import LiftboardCore
import LiftboardProtocol
import LiftboardSockets
import LiftboardTransport
import LiftboardWebSocket

/// Looks after a new socket until it has said `hello` with a good key, and its board is open.
final class Greeter: WebSocketDelegate {
  let socket: WebSocket

  private let board: String
  private let address: IPAddress
  private unowned let shard: Shard
  private var deadline: Timer?
  private var allowance = Allowance()

  init(_ socket: WebSocket, board: String, from address: IPAddress, on shard: Shard) {
    self.socket = socket
    self.board = board
    self.address = address
    self.shard = shard
    deadline = shard.loop.schedule(at: .now + Limits.greetingTime) { socket.close(.noHello) }
  }

  func received(_ payload: [UInt8], isText: Bool) {
    guard allowance.charge(bytes: payload.count, at: .now) == nil, !socket.isBehind else {
      return socket.close(.noHello)
    }
    do throws(ErrorMessage) {
      switch try ClientMessage(payload, isText: isText) {
      case .hello(let hello): greet(hello)
      case .op(let op): throw ErrorMessage(.badMessage, CloseReason.noHello.text, id: op.id)
      default: throw ErrorMessage(.badMessage, CloseReason.noHello.text)
      }
    } catch {
      socket.send([OutgoingMessage(.error(error))])
    }
  }

  func receivedHeartbeat() {
    if allowance.charge(bytes: 0, at: .now) != nil { socket.close(.noHello) }
  }

  func drained() {}
  func closed(_ reason: CloseReason) { retire() }

  private func greet(_ hello: Hello) {
    let (keyring, doorman) = (shard.services.keyring, shard.services.doorman)
    guard keyring.role(of: hello.key, on: board) != nil else {
      guard !doorman.isBarred(address, at: .now) else { return socket.close(.tooManyWrongKeys) }
      doorman.noteWrongKey(from: address, at: .now)
      return socket.close(.wrongKey)
    }
    deadline?.cancel()
    socket.pauseReading()
    shard.withHost(of: board) { [self] host in
      guard socket.delegate === self else { return }
      // The key may have been replaced while the board was loading.
      guard let role = keyring.role(of: hello.key, on: board) else {
        return socket.close(.wrongKey)
      }
      guard let host else { return socket.close(.unavailable) }
      retire()
      let peer = keyring.peer(of: hello.client, as: role, on: board)
      let author = Author(peer: peer, name: hello.name)
      host.admit(Member(socket, author, as: role, of: host), since: hello.since)
    }
  }

  private func retire() {
    deadline.take()?.cancel()
    shard.forget(self)
  }
}
