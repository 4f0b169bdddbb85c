import LiftboardHTTP
import LiftboardProtocol
import LiftboardTransport

/// An HTTP error, as the protocol words it.
struct RouteError: Error {
  let status: Status
  let body: ErrorMessage
  var headers: Headers = [:]

  init(_ status: Status, _ code: ErrorMessage.Code, _ message: String, headers: Headers = [:]) {
    self.status = status
    self.body = ErrorMessage(code, message)
    self.headers = headers
  }

  init(malformed body: ErrorMessage) {
    self.status = .badRequest
    self.body = body
  }

  init(_ error: HTTPError) {
    let isTooLarge = error.status == .contentTooLarge || error.status == .headersTooLarge
    self.init(error.status, isTooLarge ? .tooLarge : .badMessage, error.message)
    if status == .upgradeRequired {
      headers = ["Upgrade": "websocket", "Sec-WebSocket-Version": "13"]
    }
  }

  static func malformed(_ message: String) -> RouteError {
    RouteError(.badRequest, .badMessage, message)
  }

  static func notFound(_ message: String) -> RouteError {
    RouteError(.notFound, .notFound, message)
  }

  static func notAllowed(_ message: String) -> RouteError {
    RouteError(.forbidden, .notAllowed, message)
  }

  static func conflict(_ message: String) -> RouteError {
    RouteError(.conflict, .notAllowed, message)
  }

  static func tooLarge(_ message: String) -> RouteError {
    RouteError(.contentTooLarge, .tooLarge, message)
  }

  static func tooFast(_ message: String) -> RouteError {
    RouteError(.tooManyRequests, .tooFast, message, headers: ["Retry-After": "3"])
  }

  /// A 503 that clients may repeat by themselves, after this many seconds.
  static func retry(after seconds: Int, _ message: String) -> RouteError {
    RouteError(.unavailable, .notStored, message, headers: ["Retry-After": "\(seconds)"])
  }

  private static func unauthorized(_ message: String) -> RouteError {
    RouteError(.unauthorized, .wrongKey, message, headers: ["WWW-Authenticate": "Bearer"])
  }

  static let noSuchRoute = notFound("There is nothing at this address.")
  static let wrongKey = unauthorized(
    "The key is missing, wrong or replaced, or there is no such board.")
  static let notSignedIn = unauthorized("Sign in, or give an account's token.")
  static let notSignedInOrAdmin = unauthorized("This takes the server's admin key, or an account.")
  static let needsAccount = notAllowed("This takes an account, and not only a link.")
  static let wrongAdminKey = unauthorized("This takes the server's admin key.")
  static let notStored = retry(
    after: 1,
    "The server could not use its disk, which may be full. Nothing was changed. Try again.")
  static let filesUnavailable = retry(
    after: 3, "The server cannot reach its files just now. Try again.")
  static let busy = retry(after: 3, "The server is short of memory just now. Try again.")
  static let unavailable = retry(after: 1, "The server cannot open this board just now. Try again.")
  static let cutOff = retry(after: 1, "The server cannot reach its database just now. Try again.")
  static let unanswered = retry(
    after: 1, "The server had to close the board, and may or may not have done this. Try again.")
  /// These two have no `Retry-After`, with which clients repeat even what is not idempotent.
  static let unknownOutcome = RouteError(
    .unavailable, .notStored,
    "The server has lost touch with its database, and cannot tell if this was done. Try again.")
  static let ownerLost = RouteError(
    .unavailable, .notStored,
    "The board's server was lost, and may or may not have done this. Try again.")
  /// Only another server ever gets this, and then looks for the owner again.
  static let misdirected = RouteError(.misdirected, .notStored, "This server is not the owner.")

  var response: Response {
    var response = Response(status, json: body)
    for field in headers.fields { response.head.headers.add(field.name, field.value) }
    return response
  }
}
