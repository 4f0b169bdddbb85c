import LiftboardProtocol
import LiftboardSockets
import LiftboardSystem

/// How a client reaches its server.
public struct ClientOptions: Sendable {
  public var trust: Trust
  /// How long the server may be silent, away or busy before the client gives up. A transfer that
  /// keeps moving never times out. With nil, a client that has joined once reconnects for ever.
  public var patience: Duration?
  /// Whether to keep trying, for as long as ``patience`` allows, when the server refuses the first
  /// connection or a proxy answers 502. Otherwise a wrong address is reported at once, and a
  /// gateway's error after 5 s.
  public var waitsForServer = false
  /// No proxy is taken from the environment.
  public var proxy: Proxy?
  /// Sent with every request, such as the token that a gateway in front of the server asks for.
  public var headers: [String: String] = [:]
  /// Whether to offer compression: permessage-deflate on the socket, and gzip over HTTP.
  public var compresses: Bool
  /// Called as the board arrives on joining, and as any HTTP answer does. It runs on the network
  /// thread, and must not block.
  public var downloadProgress: (@Sendable (DownloadProgress) -> Void)?
  /// What the program can show. With nil it is sent every hand and every peer, however many. Change it
  /// later with ``BoardClient/attend(_:)``.
  public var attention: Attention?

  /// The loop to run on. Clients that name none share one.
  package var loop: EventLoop?
  package var tap: (any ClientTap)?

  public init(trust: Trust = .system, patience: Duration? = nil, compresses: Bool = true) {
    self.trust = trust
    self.patience = patience
    self.compresses = compresses
  }
}

/// The authorities that may vouch for a server. Its certificate and host name are always checked.
public struct Trust: Sendable {
  /// The authorities of the operating system.
  public static let system = Trust(privateContext: nil)

  private static let systemContext = Result { () throws(SystemError) in
    try TLSContext(trusting: nil)
  }

  private let privateContext: TLSContext?

  /// Trusts only the certificates in a PEM file.
  public init(caFile: String) throws(ClientError) {
    do {
      privateContext = try TLSContext(trusting: caFile)
    } catch {
      throw ClientError(.invalid, "\(error).")
    }
  }

  private init(privateContext: TLSContext?) { self.privateContext = privateContext }

  func context() throws(SystemError) -> TLSContext {
    if let privateContext { privateContext } else { try Self.systemContext.get() }
  }
}

/// Observes a client on its loop, with no stream or task in between. It is for programs that run
/// thousands of clients. It may call the client, and must not block.
package protocol ClientTap: Sendable {
  /// Sees each message before it is parsed. Only `presence` may be skipped.
  func shouldParse(_ message: [UInt8]) -> Bool
  func observe(_ update: Update)
}
