import LiftboardHTTP

extension Request {
  /// The head for the next server, with the fields of this connection replaced (RFC 9110 §7.6.1).
  func upstreamHead(adding added: Headers) -> RequestHead {
    var headers = head.headers
    for field in added.fields { headers[field.name] = field.value }
    headers["Expect"] = announcedLength == 0 ? nil : "100-continue"
    // HTTP/1.0 may leave it out.
    if headers["Host"] == nil { headers["Host"] = "" }
    if headers["Upgrade"] == nil { headers["Connection"] = "close" }
    return RequestHead(head.method, head.target, headers: headers)
  }
}

extension ResponseHead {
  /// Without the fields that each connection sets for itself.
  var withoutFraming: ResponseHead {
    var head = self
    for name in ["Connection", "Content-Length", "Date", "Transfer-Encoding"] {
      head.headers[name] = nil
    }
    return head
  }
}
