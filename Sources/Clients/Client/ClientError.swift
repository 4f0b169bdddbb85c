/// Why the client could not do something. A refused op is no error: its result says why.
public struct ClientError: Error, Equatable, CustomStringConvertible {
  public enum Kind: Sendable {
    /// A link, a file or an op is not usable as it stands.
    case invalid
    /// No Liftboard server answered, or its certificate is not trusted.
    case unreachable
    /// The key is wrong, has been replaced, or does not allow this.
    case denied
    /// The server understood, and said no.
    case rejected
    /// A stream was read too slowly to keep every update.
    case fellBehind
    /// The client was closed, or the task cancelled. An op may have landed even so.
    case closed
  }

  public let kind: Kind
  /// A sentence for a person. It never has a key in it.
  public let description: String
  var interruption: Interruption?

  package init(_ kind: Kind, _ description: String) {
    self.kind = kind
    self.description = description
  }

  static let wrongKey = ClientError(
    .denied, "This link opens no board: its key is wrong or was replaced, or the board is gone.")
  package static let missingKey = ClientError(
    .invalid, "The link has no #KEY at its end. Copy it from Share, not from the address bar.")
  static let closed = ClientError(.closed, "The client was closed.")
  static let cancelled = ClientError(.closed, "The task was cancelled.")
  static let fellBehind = ClientError(.fellBehind, "Updates came faster than they were read.")
}
