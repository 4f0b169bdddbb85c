import LiftboardCore
import LiftboardRoom

/// One connection. Each direction keeps its order, and takes as long as it takes.
final class Wire {
  let caller: Caller
  var toServer: [[UInt8]] = []
  var toClient: [[UInt8]] = []
  /// The server has let go. The client learns of that after all that was sent before.
  var isClosedByServer = false
  /// The client has let go. What it sent may still arrive, even after it has connected again.
  var isAbandoned = false

  var author: Author?
  var isWelcomed = false

  init(number: Int) { caller = Caller(number) }
}
