import CCurl
import LiftboardSockets

/// A URL that events can be posted to. libcurl reads it, so the host is the one that it will use.
package struct WebhookURL: Sendable {
  package let host: String

  /// Nil unless it is an absolute `http` or `https` URL.
  package init?(_ text: String) {
    guard text.utf8.allSatisfy({ (0x21..<0x7F).contains($0) }), let parsed = curl_url() else {
      return nil
    }
    defer { curl_url_cleanup(parsed) }

    func part(_ name: CURLUPart) -> String? {
      var characters: UnsafeMutablePointer<CChar>?
      defer { curl_free(characters) }
      curl_url_get(parsed, name, &characters, 0)
      return characters.map { String(cString: $0) }
    }
    guard curl_url_set(parsed, CURLUPART_URL, text, 0) == CURLUE_OK,
      ["http", "https"].contains(part(CURLUPART_SCHEME)), let host = part(CURLUPART_HOST)
    else { return nil }
    self.host = host
  }

  /// Nil if the host is a name. libcurl has put spellings such as `0x7f.1` into the usual one.
  package var literalAddress: IPAddress? { IPAddress(host.filter { !"[]".contains($0) }) }
}
