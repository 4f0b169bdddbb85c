import LiftboardWebSocket

/// Every reason for which the server closes a board's socket.
extension CloseReason {
  package static let wrongKey = CloseReason(Code(4401), "This link is wrong, or has been replaced.")
  package static let superseded = CloseReason(Code(4409), "The same client has connected again.")
  package static let tooFarBehind = CloseReason(.tryAgainLater, "This client is too far behind.")
  package static let notStored = CloseReason(.tryAgainLater, "The server could not store a change.")
  package static let unavailable = CloseReason(
    .tryAgainLater, "The server could not open the board.")
  package static let cutOff = CloseReason(.tryAgainLater, "The server has lost its database.")
  package static let ownerLost = CloseReason(
    .tryAgainLater, "The board is moving to another server.")
  package static let accessChanged = CloseReason(.tryAgainLater, "Your role or name has changed.")
  package static let busy = CloseReason(.tryAgainLater, "The server is short of memory.")
  package static let tooManyWrongKeys = CloseReason(
    .tryAgainLater, "Too many wrong keys came from here.")
  package static let noHello = CloseReason(
    .policyViolation, "The first message must be a hello, and soon.")
  package static let shuttingDown = CloseReason(.goingAway, "The server is shutting down.")
}
