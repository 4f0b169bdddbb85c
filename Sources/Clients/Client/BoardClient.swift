import LiftboardCore
import LiftboardCrypto
import LiftboardProtocol
import LiftboardSockets

/// A member of one board. It keeps a live replica, and stays connected until ``close()``.
///
/// Ops and drags take effect in ``state`` at once, from any thread, and are sent in the order of
/// the calls. While the server is away they wait, and each op lands once when it is back.
public final class BoardClient: Sendable {
  /// What the board has besides its live replica: comments, activity, files and links.
  public let api: BoardAPI

  /// The protocol's `client`. Whoever has it can undo this client's ops.
  package let secret = Secret.key()
  let session: SharedSession
  private let socket: ReconnectingSocket

  /// Joins the board, and returns once the replica is there.
  public static func connect(
    to link: BoardLink, as name: String, options: ClientOptions = ClientOptions()
  ) async throws(ClientError) -> BoardClient {
    let client = try BoardClient(link, name: name, options: options)
    client.onSocket { $0.start() }
    do { try await client.waitUntilLive() } catch {
      await client.close()
      throw error
    }
    return client
  }

  private init(_ link: BoardLink, name: String, options: ClientOptions) throws(ClientError) {
    api = try BoardAPI(link, options: options)
    session = SharedSession(
      Session(key: link.key, secret: secret, name: name, attention: options.attention),
      tap: options.tap)
    socket = ReconnectingSocket(
      route: link.route + "/socket", at: api.endpoint, options: options, for: session)
  }

  /// The board, who is on it and the state of the connection, as of now.
  public var state: LiveBoard {
    guard let state = session.withSession({ $0.liveBoard }) else {
      preconditionFailure("A client is handed out only after its first welcome.")
    }
    return state
  }

  package var loop: EventLoop { api.endpoint.loop }

  /// Changes the name that others see.
  public func rename(to name: String) { updateSession { $0.rename(to: name) } }

  /// Shows others where this client is pointing, or with nil hides that. A drag has its own pointer.
  public func point(at pointer: Pointer?) { updateSession { $0.point(at: pointer) } }

  /// Replaces what others are told about this client, such as which card it has open.
  public func show(_ status: PeerStatus) { updateSession { $0.show(status) } }

  /// Says what the program can show now, so that a large board sends it only that much presence.
  public func attend(_ attention: Attention) { updateSession { $0.attend(attention) } }

  /// Returns once the client is connected, and throws if it never will be again.
  public func waitUntilLive() async throws(ClientError) {
    let live = Promise<Void>()
    session.listen { update in
      switch update {
      case .status(.live): live.resolve(.success(()))
      case .status(.closed(let error)): live.resolve(.failure(error ?? .closed))
      default: return true
      }
      return false
    }
    try await live.value
  }

  /// Leaves the board and ends the streams. Ops with no answer yet fail, though they may land.
  public func close() async { await loop.run { [socket] in socket.stop(nil) } }

  /// Stops or resumes reading from the present connection, as a stalled program would.
  package func setReading(_ isReading: Bool) { onSocket { $0.setReading(isReading) } }

  /// Drops the present connection, so that the client reconnects and resumes.
  package func interrupt() { onSocket { $0.interrupt() } }

  /// Runs `body`, and only then sends the ops that it made. This lets a program write them to disk
  /// first, so that it knows of every op that the server might have.
  package func sendingAfter(_ body: () -> Void) {
    session.setHeld(true)
    body()
    session.setHeld(false)
    onSocket { $0.flush() }
  }

  /// Acts on the session, and sends whatever that queued.
  func updateSession<Value>(_ body: (inout Session) -> Value) -> Value {
    defer { onSocket { $0.flush() } }
    return session.withSession(body)
  }

  func submit(_ action: Op.Action, base: Position?) -> Receipt {
    defer { onSocket { $0.flush() } }
    guard case .drop(var drop) = action else { return session.submit(action, base: base) }
    drop.today = .today
    return session.submit(.drop(drop), base: base)
  }

  private func onSocket(_ work: @escaping @Sendable (ReconnectingSocket) -> Void) {
    loop.execute { [socket] in work(socket) }
  }
}
