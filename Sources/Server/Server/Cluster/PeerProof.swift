import LiftboardCrypto
import LiftboardHTTP
import LiftboardSockets

/// How two servers show each other that they know the database's secret: one header on a request that
/// is passed on, and the same header on its answer.
struct PeerProof: Sendable {
  static let header = "Liftboard-Peer"

  /// Whom the request is from, for the limits on addresses.
  let client: IPAddress
  private let nonce: String
  private let secret: [UInt8]

  init(client: IPAddress, secret: [UInt8], nonce: String = Secret.key()) {
    self.client = client
    self.nonce = nonce
    self.secret = secret
  }

  /// Nil if the request claims to be from no server. Throws if it claims so falsely.
  init?(in head: RequestHead, secret: [UInt8]) throws(RouteError) {
    guard let value = head.headers[Self.header] else { return nil }
    let refusal = RouteError.notAllowed("Only the servers of one database may send \(Self.header).")
    let parts = value.split(separator: " ")
    guard parts.count == 3, let client = IPAddress(parts[0]) else { throw refusal }
    self.init(client: client, secret: secret, nonce: String(parts[1]))
    guard Secret.equal(value, self.value(for: head)) else { throw refusal }
  }

  func value(for head: RequestHead) -> String {
    "\(client) \(nonce) \(sign("request \(client) \(nonce) \(head.method) \(head.target)"))"
  }

  var valueForAnswer: String { sign("answer \(nonce)") }

  private func sign(_ text: String) -> String {
    Digest.keyedHash(Array("servers\n\(text)".utf8), key: secret).base64URL
  }
}
