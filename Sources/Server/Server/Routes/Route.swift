import LiftboardCore
import LiftboardHTTP
import LiftboardTransport

/// One line of the HTTP interface: a method and a path, who may use it, and what it does.
struct Route: Sendable {
  enum Access: Equatable, Sendable {
    case anyone
    /// A link or an account with this role on the path's `{board}`, or a greater one.
    case role(Role)
    /// Any key of the board, or its file token.
    case fileToken
    case account
    /// An account, or the admin key.
    case accountOrAdmin
    /// The same, if the account may make boards.
    case boardMaker
    /// The admin key, or an admin's account.
    case admin
  }

  let method: String
  /// Braces match the rest of a segment, and `{*}` matches all that are left.
  let pattern: String
  let access: Access
  let handle: @Sendable (Call) async throws -> Response

  private let segments: [String]

  init(
    _ method: String, _ pattern: String, _ access: Access,
    _ handle: @escaping @Sendable (Call) async throws -> Response
  ) {
    self.method = method
    self.pattern = pattern
    self.access = access
    self.handle = handle
    self.segments = pattern.split(separator: "/").map(String.init)
  }

  /// The segments that stand where the pattern has braces, or nil if the path is another.
  func parameters(in path: [String]) -> [String]? {
    let isOpen = segments.last == "{*}"
    guard isOpen ? path.count >= segments.count : path.count == segments.count else { return nil }
    var parameters: [String] = []
    for (wanted, segment) in zip(segments, path) {
      if let brace = wanted.utf8.firstIndex(of: UInt8(ascii: "{")) {
        guard case let lead = wanted.utf8[..<brace], segment.utf8.starts(with: lead) else {
          return nil
        }
        parameters.append(String(decoding: segment.utf8.dropFirst(lead.count), as: UTF8.self))
      } else if wanted != segment {
        return nil
      }
    }
    return parameters + path.dropFirst(segments.count)
  }
}

extension [Route] {
  /// The request's route, and its parameters.
  func match(_ head: RequestHead) throws(RouteError) -> (Route, [String]) {
    guard let path = head.path else {
      throw .malformed("The path is not UTF-8 in percent-encoding.")
    }
    let matches = compactMap { route in route.parameters(in: path).map { (route, $0) } }
    let method = head.method == "HEAD" ? "GET" : head.method
    if let match = matches.first(where: { $0.0.method == method }) { return match }
    guard !matches.isEmpty else { throw .noSuchRoute }
    let allowed = matches.map(\.0.method).joined(separator: ", ")
    throw RouteError(
      .methodNotAllowed, .wrongMethod, "This address takes \(allowed).", headers: ["Allow": allowed]
    )
  }
}
