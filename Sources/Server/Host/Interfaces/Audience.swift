import LiftboardCompression
import LiftboardCore
import LiftboardWebSocket

/// What a host needs in order to welcome a board's clients. Each one is then a ``PeerSocket``.
package protocol Audience {
  /// Encodes a snapshot away from the loop. Replies with nil if the server has no memory for it.
  func encodeSnapshot(of board: Board, reply: @escaping (SharedBody?) -> Void)

  /// Replies once other loops have written what they were given, with the longest time that one
  /// took. With no sockets on other loops, that is at once.
  func finishWriting(reply: @escaping (Duration) -> Void)

  func fileToken(for grant: Grant) -> String
}

/// One client's socket. Its owner tells the client's ``PeerConnection`` what happens to it.
package protocol PeerSocket: AnyObject {
  /// How many bytes are waiting for the client to make room.
  var backlog: Int { get }
  /// Another object that each write goes through, and that is worth prefetching.
  var transport: ObjectIdentifier? { get }

  /// Sends the messages in one write.
  func send(_ messages: [OutgoingMessage])
  /// Returns whether the socket took all of it at once.
  func send(_ bundle: OutgoingBundle) -> Bool
  func pauseReading()
  func resumeReading()
  func close(_ reason: CloseReason)
}

extension PeerSocket {
  package var transport: ObjectIdentifier? { nil }
}
