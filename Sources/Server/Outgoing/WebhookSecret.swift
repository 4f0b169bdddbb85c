import LiftboardCrypto

/// Signs messages as the Standard Webhooks specification says.
package struct WebhookSecret: Sendable {
  private static let prefix = "whsec_"

  /// As a receiver's library takes it.
  package let text: String

  package init(_ text: String) { self.text = text }

  package static func random() -> WebhookSecret { WebhookSecret(prefix + Secret.bytes(32).base64) }

  /// - Parameters:
  ///   - body: exactly what is sent.
  ///   - id: the same for every attempt at one message.
  ///   - time: of this attempt, in seconds since 1970.
  package func headers(signing body: [UInt8], id: String, at time: Int) -> [String] {
    let key = [UInt8](base64: String(text.dropFirst(Self.prefix.count))) ?? []
    let signature = Digest.keyedHash(Array("\(id).\(time).".utf8) + body, key: key)
    return [
      "webhook-id: \(id)", "webhook-timestamp: \(time)",
      "webhook-signature: v1,\(signature.base64)",
    ]
  }
}
