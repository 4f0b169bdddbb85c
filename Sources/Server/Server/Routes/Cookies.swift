import LiftboardHTTP
import LiftboardTransport

extension RequestHead {
  /// Another site's page can make a browser send our cookies, but cannot make it send this header:
  /// that takes a preflight, which no route allows.
  var isFromPage: Bool { headers["Liftboard-Page"] != nil }

  func cookie(_ name: String) -> String? {
    headers.values(of: "Cookie").flatMap { $0.trimmedParts(separatedBy: ";") }
      .first { $0.hasPrefix("\(name)=") }.map { String($0.dropFirst(name.count + 1)) }
  }
}

enum Cookie: String {
  case session
  /// A trip to the sign-on provider that is under way, and why the last one failed.
  case signOn, signOnProblem
  /// A guest's key and name, for one board.
  case guest

  /// The longest that browsers keep one.
  static let longestSeconds = 400 * 86_400
}

extension Call {
  func cookie(_ cookie: Cookie) -> String? {
    request.head.cookie(services.accessControl.cookieName(cookie.rawValue))
  }

  /// For a route that sets a cookie, or reads one that is no credential.
  func requirePage() throws(RouteError) {
    guard request.head.isFromPage else {
      throw .notAllowed("This takes the header `Liftboard-Page`.")
    }
  }

  /// Nil removes it. It has no `Path`, so it goes to the folder of this request's address, under
  /// whatever path a proxy has put before that.
  func set(_ cookie: Cookie, to value: String?, seconds: Int, in response: inout Response) {
    let isHTTPS =
      services.baseURL.hasPrefix("https:")
      || request.head.headers["Origin"]?.hasPrefix("https:") == true
    let name = services.accessControl.cookieName(cookie.rawValue)
    response.head.headers.add(
      "Set-Cookie",
      "\(name)=\(value ?? ""); Max-Age=\(value == nil ? 0 : seconds); HttpOnly; SameSite=Lax"
        + (isHTTPS ? "; Secure" : ""))
  }
}
