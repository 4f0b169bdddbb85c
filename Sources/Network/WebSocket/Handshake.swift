import LiftboardCrypto
import LiftboardHTTP

/// A server's half of the opening handshake (RFC 6455 §4.2).
package struct ServerHandshake: Sendable {
  package let response: ResponseHead
  package let deflate: DeflateAgreement?

  package init(answering request: RequestHead) throws(HTTPError) {
    let headers = request.headers
    guard request.method == "GET", !request.isHTTP10, headers.asksForWebSocket else {
      throw HTTPError(
        .upgradeRequired,
        "This is a WebSocket. A proxy must pass on the Upgrade and Connection headers.")
    }
    guard headers["Sec-WebSocket-Version"] == "13" else {
      throw HTTPError(.upgradeRequired, "Sec-WebSocket-Version must be 13.")
    }
    guard let key = headers["Sec-WebSocket-Key"], key.utf8.count == 24, key.hasSuffix("==") else {
      throw HTTPError(.badRequest, "Sec-WebSocket-Key must be 16 bytes in Base64.")
    }
    deflate = DeflateAgreement(offeredIn: headers)
    var answer: Headers = [
      "Upgrade": "websocket", "Connection": "Upgrade", "Sec-WebSocket-Accept": proof(of: key),
    ]
    answer["Sec-WebSocket-Extensions"] = deflate?.answer
    response = ResponseHead(.switchingProtocols, headers: answer)
  }
}

/// A client's half of the opening handshake (RFC 6455 §4.1).
package struct ClientHandshake: Sendable {
  package let request: RequestHead

  package init(host: String, target: String, offersDeflate: Bool) {
    var headers: Headers = [
      "Host": host, "Upgrade": "websocket", "Connection": "Upgrade", "Sec-WebSocket-Version": "13",
      "Sec-WebSocket-Key": Secret.bytes(16).base64,
    ]
    if offersDeflate { headers["Sec-WebSocket-Extensions"] = DeflateAgreement.terms }
    request = RequestHead("GET", target, headers: headers)
  }

  /// Checks the server's answer, and returns the terms of compression if there are any.
  package func accept(_ response: ResponseHead) throws(HTTPError) -> DeflateAgreement? {
    let headers = response.headers
    guard response.status == .switchingProtocols, headers.asksForWebSocket,
      headers["Sec-WebSocket-Accept"] == request.headers["Sec-WebSocket-Key"].map(proof)
    else {
      throw HTTPError(
        response.status, "The answer was HTTP \(response.status.code), not a WebSocket.")
    }
    guard headers["Sec-WebSocket-Extensions"] != nil else { return nil }
    guard request.headers["Sec-WebSocket-Extensions"] != nil,
      let agreement = DeflateAgreement(answeredIn: headers)
    else { throw HTTPError(response.status, "The server chose an extension that was not offered.") }
    return agreement
  }
}

private func proof(of key: String) -> String {
  Digest.sha1(Array((key + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11").utf8)).base64
}

extension Headers {
  fileprivate var asksForWebSocket: Bool {
    list("Connection").contains("upgrade") && list("Upgrade").contains("websocket")
  }
}
