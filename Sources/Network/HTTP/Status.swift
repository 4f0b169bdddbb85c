package struct Status: Hashable, Sendable {
  package let code: Int

  package init(_ code: Int) { self.code = code }

  package static let `continue` = Status(100)
  package static let switchingProtocols = Status(101)
  package static let ok = Status(200)
  package static let created = Status(201)
  package static let accepted = Status(202)
  package static let partialContent = Status(206)
  package static let seeOther = Status(303)
  package static let notModified = Status(304)
  package static let badRequest = Status(400)
  package static let unauthorized = Status(401)
  package static let forbidden = Status(403)
  package static let notFound = Status(404)
  package static let methodNotAllowed = Status(405)
  package static let requestTimeout = Status(408)
  package static let conflict = Status(409)
  package static let gone = Status(410)
  package static let contentTooLarge = Status(413)
  package static let rangeNotSatisfiable = Status(416)
  package static let expectationFailed = Status(417)
  package static let misdirected = Status(421)
  package static let upgradeRequired = Status(426)
  package static let tooManyRequests = Status(429)
  package static let headersTooLarge = Status(431)
  package static let notImplemented = Status(501)
  package static let unavailable = Status(503)
  package static let versionNotSupported = Status(505)

  /// RFC 9112 §6.3.
  package var allowsBody: Bool { code >= 200 && code != 204 && code != 304 }

  var phrase: String { Self.phrases[code] ?? "" }

  private static let phrases = [
    100: "Continue", 101: "Switching Protocols", 200: "OK", 201: "Created", 304: "Not Modified",
    400: "Bad Request", 401: "Unauthorized", 403: "Forbidden", 404: "Not Found",
    405: "Method Not Allowed", 408: "Request Timeout", 409: "Conflict", 413: "Content Too Large",
    417: "Expectation Failed", 426: "Upgrade Required", 429: "Too Many Requests",
    431: "Request Header Fields Too Large",
    202: "Accepted", 303: "See Other", 206: "Partial Content", 410: "Gone",
    416: "Range Not Satisfiable", 421: "Misdirected Request",
    501: "Not Implemented", 503: "Service Unavailable", 505: "HTTP Version Not Supported",
  ]
}

/// Something wrong with an HTTP message, and the status that says so.
package struct HTTPError: Error, Equatable {
  package let status: Status
  package let message: String

  package init(_ status: Status, _ message: String) {
    self.status = status
    self.message = message
  }

  static func malformed(_ message: String) -> HTTPError { HTTPError(.badRequest, message) }
}
