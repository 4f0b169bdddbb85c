import CCurl
import LiftboardSystem

/// Hands mail to one SMTP server.
package struct SMTPClient: Sendable {
  private let url: String
  private let requiresSTARTTLS: Bool
  private let caFile: String?

  /// `smtps://` is TLS from the start. `smtp://` requires STARTTLS, except on loopback with no
  /// `caFile`. `smtp+plain://` never uses TLS. Nil for any other URL.
  package init?(url: String, caFile: String?) {
    guard let parts = URLParts(url), ["smtp", "smtps", "smtp+plain"].contains(parts.scheme) else {
      return nil
    }
    self.url = parts.scheme == "smtp+plain" ? "smtp" + url.dropFirst(parts.scheme.count) : url
    self.caFile = caFile
    requiresSTARTTLS = parts.scheme == "smtp" && (!parts.isLoopback || caFile != nil)
  }

  package func send(_ message: MailMessage) async throws(OutgoingError) {
    try await offload { () throws(OutgoingError) in
      let transfer = try transfer()
      transfer.set(CURLOPT_MAIL_FROM, "<\(message.from.address)>")
      transfer.set(CURLOPT_MAIL_RCPT, ["<\(message.to.address)>"])
      transfer.upload(message.encoded())
      try transfer.perform()
    }
  }

  /// Connects and signs in, and sends nothing.
  package func probe() async throws(OutgoingError) {
    try await offload { () throws(OutgoingError) in
      let transfer = try transfer()
      transfer.set(CURLOPT_CUSTOMREQUEST, "NOOP")
      try transfer.perform()
    }
  }

  private func transfer() throws(OutgoingError) -> CurlTransfer {
    let transfer = try CurlTransfer(url, protocols: "smtp,smtps", caFile: caFile, seconds: 30)
    transfer.set(CURLOPT_PROXY, "")
    if requiresSTARTTLS { transfer.set(CURLOPT_USE_SSL, 3) }  // CURLUSESSL_ALL
    return transfer
  }
}
