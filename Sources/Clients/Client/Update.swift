import LiftboardCore
import LiftboardProtocol

/// A change in what a client knows.
public enum Update: Equatable, Sendable {
  /// The whole confirmed board, which replaces what was known. Later events apply to it.
  case snapshot(Board)
  case event(Event)
  case presence(Presence)
  /// The answer to one of this client's ops. It comes after the op's event.
  case answer(op: String, Result<OpResult, ClientError>)
  case status(ConnectionStatus)
}

public enum ConnectionStatus: Equatable, Sendable {
  /// Joining for the first time.
  case connecting
  case live
  /// Trying to get back. Ops wait in the outbox meanwhile.
  case offline(cause: String)
  /// Ended for good. There is no error if the client was closed on purpose.
  case closed(ClientError?)
}
