import LiftboardWebSocket

/// Every reason for which the server closes a board's socket.
extension CloseReason {
  static let wrongKey = CloseReason(Code(4401), "This link is wrong, or has been replaced.")
  static let superseded = CloseReason(Code(4409), "The same client has connected again.")
  static let tooFarBehind = CloseReason(.tryAgainLater, "This client is too far behind.")
  static let notStored = CloseReason(.tryAgainLater, "The server could not store a change.")
  static let unavailable = CloseReason(.tryAgainLater, "The server could not open the board.")
  static let tooManyWrongKeys = CloseReason(.tryAgainLater, "Too many wrong keys came from here.")
  static let noHello = CloseReason(.policyViolation, "The first message must be a hello, and soon.")
  static let shuttingDown = CloseReason(.goingAway, "The server is shutting down.")
}
