import LiftboardArguments
import LiftboardClient
import LiftboardDisplay

/// One run of a command: what it was given, and how far its operands have been read.
package struct Invocation {
  let arguments: Arguments
  let output: Output
  package let store = UserStore()
  /// Those that have not been taken yet.
  private(set) var operands: [String]

  private let usage: String

  package init(_ arguments: Arguments, usage: String) {
    self.arguments = arguments
    self.usage = usage
    output = Output(isJSON: arguments.has("json"))
    operands = arguments.operands
  }

  /// Takes the board from the front of the operands, or else from the environment.
  ///
  /// - Parameter count: how many operands the command has besides.
  package mutating func takeLink(leaving count: some RangeExpression<Int>) throws -> BoardLink {
    guard let url = takeURL(leaving: count, orElse: Self.variable("LIFTBOARD_LINK")) else {
      throw missing("board", "its link, a remembered name or LIFTBOARD_LINK", store.names)
    }
    guard count.contains(operands.count) else { throw wrongOperands }
    return try BoardLink(url)
  }

  /// Takes the server and its admin key, as ``takeLink(leaving:)`` takes a board.
  mutating func takeAdmin(
    leaving count: some RangeExpression<Int>, patience: Duration = .seconds(30)
  )
    throws -> AdminAPI
  {
    guard let url = takeURL(leaving: count, orElse: Self.adminLinkInEnvironment) else {
      throw missing("server", "its admin link, a remembered name or LIFTBOARD_ADMIN_LINK", [])
    }
    guard count.contains(operands.count) else { throw wrongOperands }
    let board = try? BoardLink(url)
    guard let key = (board == nil ? url.fragment : nil) ?? Self.variable("LIFTBOARD_ADMIN_KEY")
    else {
      throw Failure(
        .wrongUsage, "This takes the admin link, BASE/#KEY, or the key in LIFTBOARD_ADMIN_KEY.")
    }
    return try AdminAPI(
      server: board?.server ?? ServerAddress(url), key: key, options: options(patience: patience))
  }

  mutating func takeAPI(leaving count: some RangeExpression<Int>) throws -> BoardAPI {
    try BoardAPI(takeLink(leaving: count), options: options())
  }

  /// - Parameter patience: how long to wait for the server, unless `--timeout` says.
  package func options(patience: Duration? = .seconds(30)) throws -> ClientOptions {
    let timeout = try arguments.number("timeout", in: 0.1...86_400.0).map(Duration.seconds)
    var options = ClientOptions(
      trust: try arguments["ca-file"].map(Trust.init(caFile:)) ?? .system,
      patience: timeout ?? patience)
    if Console.error.isTerminal { options.downloadProgress = DownloadLine().show }
    return options
  }

  /// The name to go by on a board.
  package func name(on link: BoardLink) -> String {
    arguments["name"] ?? store.person(on: link)?.name ?? Self.variable("USER") ?? "Guest"
  }

  /// The value of an option that takes one of a few words.
  func choice<Choice: RawRepresentable<String>>(_ name: String, among choices: [Choice])
    throws(Failure) -> Choice?
  {
    guard let word = arguments[name] else { return nil }
    guard let choice = choices.first(where: { $0.rawValue == word.lowercased() }) else {
      let words = choices.map(\.rawValue).joined(separator: ", ")
      throw Failure(.wrongUsage, "--\(name) must be one of \(words), not “\(word.harmless)”.")
    }
    return choice
  }

  var wrongOperands: Failure { Failure(.wrongUsage, "Usage: \(usage). See --help.") }

  package static func variable(_ name: String) -> String? {
    Arguments.variable(named: name).flatMap { $0.isEmpty ? nil : $0 }
  }

  /// A board's link names the server too, but then the admin key must come with it.
  static var adminLinkInEnvironment: String? {
    variable("LIFTBOARD_ADMIN_LINK")
      ?? variable("LIFTBOARD_LINK").flatMap {
        (try? BoardLink($0)) == nil || variable("LIFTBOARD_ADMIN_KEY") != nil ? $0 : nil
      }
  }

  private mutating func takeURL(leaving count: some RangeExpression<Int>, orElse fallback: String?)
    -> String?
  {
    // A list may have a remembered board's name. It means the list if an operand would be missing.
    if let first = operands.first, let url = store.url(for: first),
      first.isURL || fallback == nil || count.contains(operands.count - 1)
    {
      operands.removeFirst()
      return url
    }
    return fallback.map { store.url(for: $0) ?? $0 }
  }

  /// The message leaves out the operand, which may be a mistyped link with a key in it.
  private func missing(_ noun: String, _ ways: String, _ names: [String]) -> Failure {
    let hint = operands.first.flatMap { names.isEmpty ? nil : $0.suggestion(among: names) }
    return Failure(.wrongUsage, "Name the \(noun) first, by \(ways). \(hint ?? "See --help.")")
  }
}
