import CCurl
import Glibc
import LiftboardSockets

/// Posts to URLs that users chose. It uses no proxy, follows no redirect, and checks each address
/// as it connects, so a name cannot resolve to one address for the check and another for the post.
package struct WebhookClient: Sendable {
  /// Nothing of the receiver's answer is kept but its status, since it may quote a card.
  package struct Outcome: Sendable {
    /// Nil if no answer came.
    package let status: Int?
    /// Nil if it was delivered.
    package let error: String?
    /// What `Retry-After` asked for, or 0.
    package var retrySeconds = 0
  }

  /// One transfer's view of the policy, for libcurl's callback.
  private final class SocketOpener {
    let policy: AddressPolicy
    var (hasRefused, hasAllowed) = (false, false)

    init(policy: AddressPolicy) { self.policy = policy }

    func open(_ target: UnsafeMutablePointer<curl_sockaddr>) -> curl_socket_t {
      var host = [CChar](repeating: 0, count: Int(NI_MAXHOST))
      // An IPv6 address runs on past the end of `addr`, so that must not be copied.
      getnameinfo(
        target.pointer(to: \.addr), target.pointee.addrlen, &host, socklen_t(host.count), nil, 0,
        NI_NUMERICHOST)
      let text = String(decoding: host.prefix { $0 != 0 }.map(UInt8.init), as: UTF8.self)
      guard let address = IPAddress(text), policy.allows(address) else {
        hasRefused = true
        return CURL_SOCKET_BAD
      }
      hasAllowed = true
      let type = target.pointee.socktype | Int32(SOCK_CLOEXEC.rawValue)
      return socket(target.pointee.family, type, target.pointee.protocol)
    }
  }

  package static let notPublic =
    "That address is not public. The server's operator can allow it with --allow-outgoing."
  private static let seconds = 15

  private let policy: AddressPolicy
  private let caFile: String?
  private let pool = TransferPool()

  package init(policy: AddressPolicy, caFile: String?) {
    self.policy = policy
    self.caFile = caFile
  }

  package func post(json body: [UInt8], to url: String, headers: [String]) async -> Outcome {
    let opener = SocketOpener(policy: policy)
    defer { withExtendedLifetime(opener) {} }
    do {
      let transfer = try CurlTransfer(
        url, protocols: "http,https", caFile: caFile, seconds: Self.seconds)
      restrict(transfer, by: opener)
      transfer.set(CURLOPT_HTTPHEADER, headers + ["Content-Type: application/json", "Expect:"])
      transfer.set(CURLOPT_USERAGENT, "Liftboard")
      transfer.set(CURLOPT_HTTP_VERSION, Int(CURL_HTTP_VERSION_1_1))
      transfer.set(CURLOPT_COPYPOSTFIELDS, String(decoding: body, as: UTF8.self))
      do throws(OutgoingError) {
        try await pool.perform(transfer)
      } catch {
        // Once there is a status, what becomes of the rest of the answer does not matter.
        guard error.status >= 200 else { throw error }
      }
      return Outcome(
        status: transfer.status, error: Self.error(for: transfer.status),
        retrySeconds: curl_retry_after(transfer.handle))
    } catch {
      let isRefused = opener.hasRefused && !opener.hasAllowed
      return Outcome(status: nil, error: isRefused ? Self.notPublic : "\(error)")
    }
  }

  private func restrict(_ transfer: CurlTransfer, by opener: SocketOpener) {
    transfer.longestResponse = 16 << 10
    transfer.set(CURLOPT_PROXY, "")
    // Otherwise giving up on a slow name server would make the pool's thread wait for it.
    transfer.set(CURLOPT_QUICK_EXIT, 1)
    let context = Unmanaged.passUnretained(opener).toOpaque()
    curl_set_pointer(transfer.handle, CURLOPT_OPENSOCKETDATA, context)
    curl_set_socket_opener(transfer.handle) { context, _, target in
      guard let context, let target else { return CURL_SOCKET_BAD }
      return Unmanaged<SocketOpener>.fromOpaque(context).takeUnretainedValue().open(target)
    }
  }

  private static func error(for status: Int) -> String? {
    switch status {
    case 200..<300: nil
    case 300..<400: "The receiver answered \(status), and redirects are not followed."
    default: "The receiver answered \(status)."
    }
  }
}
