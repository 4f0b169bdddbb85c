import LiftboardCore
import LiftboardProtocol

// Each stream ends when the client closes, and throws if an error closed it.

extension BoardClient {
  private typealias Stream<Element> = AsyncThrowingStream<Element, any Error>

  /// How many elements may wait unread before a stream ends as `fellBehind`.
  private static let backlog = 65_536

  /// Every update, in order. It begins with the board, presence and status as of now.
  public func updates() -> AsyncThrowingStream<Update, any Error> {
    stream(.bufferingOldest(Self.backlog)) { $0 }
  }

  /// The events from now on. If the server cannot resume after a break, `seq` jumps; to keep a
  /// board of your own, read ``updates()``, which has the snapshot.
  public func events() -> AsyncThrowingStream<Event, any Error> {
    stream(.bufferingOldest(Self.backlog)) { if case .event(let event) = $0 { event } else { nil } }
  }

  /// Who is here and what they hold, now and at each change. A slow reader gets the latest.
  public func presence() -> AsyncThrowingStream<Presence, any Error> {
    stream(.bufferingNewest(1)) { if case .presence(let presence) = $0 { presence } else { nil } }
  }

  /// Calls `listener` whenever the account's count of unread notices changes. It must not block.
  package func onUnreadCount(_ listener: @escaping @Sendable (Int) -> Void) {
    session.listenToUnreadCount(listener)
  }

  private func stream<Element: Sendable>(
    _ policy: Stream<Element>.Continuation.BufferingPolicy,
    picking pick: @escaping @Sendable (Update) -> Element?
  ) -> Stream<Element> {
    let (stream, continuation) = Stream<Element>.makeStream(bufferingPolicy: policy)
    session.listen { update in
      switch (pick(update).map { continuation.yield($0) }, policy, update) {
      case (.terminated, _, _): break
      case (.dropped, .bufferingOldest, _): continuation.finish(throwing: ClientError.fellBehind)
      case (_, _, .status(.closed(let error))): continuation.finish(throwing: error)
      default: return true
      }
      return false
    }
    return stream
  }
}
