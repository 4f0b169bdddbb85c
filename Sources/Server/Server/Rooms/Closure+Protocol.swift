import LiftboardWebSocket

/// Every reason for which the server closes a board's socket.
extension Closure {
  static let wrongKey = Closure(Code(4401), "This link is wrong, or has been replaced.")
  static let superseded = Closure(Code(4409), "The same client has connected again.")
  static let tooFarBehind = Closure(.tryAgainLater, "This client is too far behind.")
  static let notStored = Closure(.tryAgainLater, "The server could not store a change.")
  static let unavailable = Closure(.tryAgainLater, "The server could not open the board.")
  static let tooManyWrongKeys = Closure(.tryAgainLater, "Too many wrong keys came from here.")
  static let noHello = Closure(.policyViolation, "The first message must be a hello, and soon.")
  static let shuttingDown = Closure(.goingAway, "The server is shutting down.")
}
