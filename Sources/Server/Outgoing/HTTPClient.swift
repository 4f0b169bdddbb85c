import CCurl
import LiftboardHTTP
import LiftboardSystem

/// The server's own requests to other servers.
package struct HTTPClient: Sendable {
  package struct Reply: Sendable {
    package let status: Int
    package let body: [UInt8]
  }

  private let caFile: String?

  package init(caFile: String?) { self.caFile = caFile }

  /// With a `form` it is a POST.
  package func request(
    _ url: String, headers: Headers = [:], form: [(String, String)]? = nil,
    seconds: Int = 10
  ) async throws(OutgoingError) -> Reply {
    let body = form.map(Self.query)
    return try await offload { () throws(OutgoingError) in
      let transfer = try CurlTransfer(
        url, protocols: "http,https", caFile: caFile, seconds: seconds)
      // No value can start another field.
      let fields = headers.fields.map {
        "\($0.name): \($0.value)".unicodeScalars.filter { $0 >= " " }
      }
      transfer.set(CURLOPT_HTTPHEADER, fields.map { String($0) })
      transfer.set(CURLOPT_USERAGENT, "Liftboard")
      transfer.set(CURLOPT_HTTP_VERSION, Int(CURL_HTTP_VERSION_1_1))
      if let body { transfer.set(CURLOPT_COPYPOSTFIELDS, body) }
      try transfer.perform()
      return Reply(status: transfer.status, body: transfer.received)
    }
  }

  package static func query(_ pairs: [(String, String)]) -> String {
    pairs.map { "\($0)=\($1.percentEncoded)" }.joined(separator: "&")
  }
}
