import LiftboardCompression
import LiftboardCore
import LiftboardHost
import LiftboardJSON
import LiftboardProtocol
import LiftboardSockets
import LiftboardSystem
import LiftboardTransport

/// One board's clients, over real sockets. Those of a large board are spread over all the loops.
final class SocketAudience: Audience {
  private let id: String
  private let services: Services
  private let loop: EventLoop
  private let pieces: SharedBody.Pool
  /// Made when the board first grows large.
  private var relays: [Relay] = []
  private var arrivals = 0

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

  /// The relay whose turn it is to take a socket, or nil if it is the turn of the board's own loop.
  func nextRelay(among loops: [EventLoop]) -> Relay? {
    if relays.isEmpty { relays = loops.filter { $0 !== loop }.map { Relay(from: loop, to: $0) } }
    arrivals += 1
    // The board's loop has the room to run as well, so it takes half a share.
    let turn = arrivals % (relays.count * 2 + 1)
    return turn == 0 ? nil : relays[turn % relays.count]
  }

  func finishWriting(reply: @escaping (Duration) -> Void) {
    guard !relays.isEmpty else { return reply(.zero) }
    var (left, longest) = (relays.count, Duration.zero)
    for relay in relays {
      relay.finishWriting { time in
        (left, longest) = (left - 1, max(longest, time))
        if left == 0 { reply(longest) }
      }
    }
  }

  func fileToken(for grant: Grant) -> String {
    services.accessControl.fileToken(for: grant, at: .now)
  }
}

extension PeerConnection: WebSocketDelegate {}
