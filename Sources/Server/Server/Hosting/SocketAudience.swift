import LiftboardCompression
import LiftboardCore
import LiftboardHost
import LiftboardJSON
import LiftboardProtocol
import LiftboardSockets
import LiftboardSystem
import LiftboardTransport

/// One board's clients, over real sockets.
struct SocketAudience: Audience {
  private let id: String
  private let services: Services
  private let loop: EventLoop
  private let pieces: SharedBody.Pool

  init(board id: String, services: Services, loop: EventLoop) {
    self.id = id
    self.services = services
    self.loop = loop
    pieces = SharedBody.Pool(charging: services.memory)
  }

  func encodeSnapshot(of board: Board, reply: @escaping (SharedBody?) -> Void) {
    // The JSON is held twice for a moment: whole, and in pieces.
    let estimate = (board.textBytes + board.ids.count * 64) * 2
    loop.await(
      { [id, pieces, services] in
        guard let reservation = await services.reserveMemory(estimate) else { return nil }
        defer { withExtendedLifetime(reservation) {} }
        return await offload {
          SharedBody(Snapshot(id: id, board: board).encodedOpen(), sharingWith: pieces)
        }
      }, then: reply)
  }

  func fileToken(for grant: Grant) -> String {
    services.accessControl.fileToken(for: grant, at: .now)
  }
}

extension WebSocket: PeerSocket {}

extension PeerConnection: WebSocketDelegate {}
