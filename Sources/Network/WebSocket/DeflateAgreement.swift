import LiftboardHTTP

/// The terms of permessage-deflate on one connection (RFC 7692 §7.1). We always insist that
/// neither side keeps context between messages: then a broadcast is compressed once for everyone,
/// and an idle connection holds no zlib state.
package struct DeflateAgreement: Equatable, Sendable {
  /// A client's offer, and the start of a server's answer.
  static let terms = "permessage-deflate; server_no_context_takeover; client_no_context_takeover"

  /// The largest window that the other side can inflate, if it named one.
  private let windowLimit: Int?

  /// The window to compress with. zlib cannot do 8 bits, so such a peer gets plain messages.
  package var windowBits: Int? { windowLimit == 8 ? nil : windowLimit ?? 15 }

  /// For a server: agrees to the first offer that it understands.
  init?(offeredIn headers: Headers) {
    let offers = headers.list("Sec-WebSocket-Extensions").compactMap(Self.parameters)
    guard let offer = offers.first else { return nil }
    windowLimit = offer["server_max_window_bits"] ?? nil
  }

  /// For a client: nil unless the server agreed to ``terms``.
  init?(answeredIn headers: Headers) {
    let answers = headers.list("Sec-WebSocket-Extensions")
    guard answers.count == 1, let answer = Self.parameters(of: answers[0]),
      answer.keys.contains("server_no_context_takeover")
    else { return nil }
    windowLimit = answer["client_max_window_bits"] ?? nil
  }

  var answer: String { Self.terms + (windowLimit.map { "; server_max_window_bits=\($0)" } ?? "") }

  /// Nil for another extension, or if a parameter is unknown, repeated or out of range.
  private static func parameters(of element: String) -> [String: Int?]? {
    let parts = element.trimmedParts(separatedBy: ";")
    guard parts.first == "permessage-deflate" else { return nil }
    var parameters: [String: Int?] = [:]
    for part in parts.dropFirst() {
      let words = part.trimmedParts(separatedBy: "=")
      let bits = words.count == 2 ? Int(words[1].filter { $0 != "\"" }) : nil
      let hasBits = bits.map((8...15).contains) ?? false
      let isValid =
        switch words.first {
        case "server_no_context_takeover", "client_no_context_takeover": words.count == 1
        case "server_max_window_bits": hasBits
        case "client_max_window_bits": hasBits || words.count == 1
        default: false
        }
      guard isValid, parameters.updateValue(bits, forKey: words[0]) == nil else { return nil }
    }
    return parameters
  }
}
