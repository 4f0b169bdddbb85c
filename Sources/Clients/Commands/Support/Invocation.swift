import LiftboardArguments
import LiftboardClient
import LiftboardDisplay
import LiftboardQuery

/// One run of a command: what it was given, and how far its operands have been read.
package struct Invocation {
  let arguments: Arguments
  let output: Output
  package let store = UserStore()
  /// Those that have not been taken yet.
  private(set) var operands: [String]
  /// The login that stands in for a key, once the board or the server has been taken.
  package private(set) var login: Login?

  /// The card that the board's link opens, by its id or its number.
  package private(set) var linkedCard: String?
  private let usage: String

  package init(_ arguments: Arguments, usage: String) {
    self.arguments = arguments
    self.usage = usage
    output = Output(isJSON: arguments.has("json"))
    operands = arguments.operands
  }

  /// For a board that was chosen in another way.
  package mutating func addBoardOperand(_ url: String) { operands.insert(url, at: 0) }

  /// Takes the board from the front of the operands, or else from the environment.
  ///
  /// - Parameters:
  ///   - count: how many operands the command has besides.
  ///   - items: how many of those, from the first, name items, so that a card's link can stand there.
  package mutating func takeLink(leaving count: some RangeExpression<Int>, items: Int = 0) throws
    -> BoardLink
  {
    let (first, usual) = (operands.first, Self.variable("LIFTBOARD_LINK"))
    guard let url = takeURL(leaving: count, orElse: usual) else {
      throw missing("board", "its link, a remembered name or LIFTBOARD_LINK", store.names)
    }
    linkedCard = url.linkedCard
    if items > 0, url == first { takeCard(of: url, leaving: count) }
    guard count.contains(operands.count) else { throw wrongOperands }
    let link = try store.link(url, borrowingKeyFrom: usual)
    for index in operands.indices.prefix(items) where link.isSameBoard(as: operands[index]) {
      operands[index] = operands[index].linkedCard ?? operands[index]
    }
    login = store.logins.login(of: link)
    return link
  }

  /// Takes the server, as ``takeLink(leaving:)`` takes a board. An admin key goes before a login.
  mutating func takeMaker(
    leaving count: some RangeExpression<Int>, patience: Duration = .seconds(30)
  ) throws -> any BoardMaker {
    guard let url = takeURL(leaving: count, orElse: Self.adminLinkInEnvironment) else {
      throw missing("server", "its admin link, a remembered name or LIFTBOARD_ADMIN_LINK", [])
    }
    guard count.contains(operands.count) else { throw wrongOperands }
    let board = try? BoardLink.address(in: url)
    let (server, options) = (
      try board?.server ?? ServerAddress(url), try options(patience: patience)
    )
    if let key = (board == nil ? url.fragment : nil) ?? Self.variable("LIFTBOARD_ADMIN_KEY") {
      return try AdminAPI(server: server, key: key, options: options)
    }
    login = store.logins[server]
    guard let login else {
      throw Failure(
        .wrongUsage,
        "This takes the admin link, BASE/#KEY, or the key in LIFTBOARD_ADMIN_KEY. "
          + "With an account, sign in first: liftboard login \(server)")
    }
    return try login.api(options: options)
  }

  /// Takes the only operand: a server's address, or any link to it. Nil if there is none.
  mutating func takeServer() throws -> ServerAddress? {
    guard !operands.isEmpty else { return nil }
    guard let url = takeURL(leaving: 0...0, orElse: nil) else {
      throw missing("server", "its address, such as https://boards.example.org", [])
    }
    guard operands.isEmpty else { throw wrongOperands }
    return try (try? BoardLink.address(in: url))?.server ?? ServerAddress(url)
  }

  /// Takes the login for the server that is named, or else the only one.
  mutating func takeLogin() throws -> Login {
    let server = try takeServer()
    let logins = store.logins.all.filter { server == nil || $0.server == server }
    guard logins.count < 2 else {
      let servers = logins.map(\.server.description).sorted().joined(separator: ", ")
      throw Failure(.wrongUsage, "Name one of the servers: \(servers).")
    }
    login = logins.first
    guard let login else {
      throw Failure(.denied, "Sign in first: liftboard login \(server?.description ?? "SERVER")")
    }
    return login
  }

  /// The server refuses an ended token as it does a wrong key, so this says which was used.
  package func failure(for error: ClientError) -> Failure {
    guard error.kind == .denied, let login else { return Failure(error) }
    let advice = "If that login has ended, sign in again: liftboard login \(login.server)"
    return Failure(ClientError(.denied, "\(error) You tried as @\(login.handle). \(advice)"))
  }

  mutating func takeAPI(leaving count: some RangeExpression<Int>, items: Int = 0) throws -> BoardAPI
  {
    try BoardAPI(takeLink(leaving: count, items: items), options: options())
  }

  /// - Parameter patience: how long to wait for the server, unless `--timeout` says.
  package func options(patience: Duration? = .seconds(30)) throws -> ClientOptions {
    let timeout = try arguments.number("timeout", in: 0.1...86_400.0).map(Duration.seconds)
    var options = ClientOptions(
      trust: try arguments["ca-file"].map(Trust.init(caFile:)) ?? .system,
      patience: timeout ?? patience)
    options.waitsForServer = timeout != nil
    options.proxy = try arguments["proxy"].map(Proxy.init)
    // The environment has only one variable for them all, so each line is a header.
    for header in arguments.all("header").flatMap(\.lines) where !header.isEmpty {
      guard let colon = header.firstIndex(of: ":") else {
        throw Failure(.wrongUsage, "--header takes 'NAME: VALUE'.")
      }
      options.headers[String(header[..<colon])] = String(header[colon...].dropFirst()).trimmed
    }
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
        (try? BoardLink.address(in: $0)) == nil || variable("LIFTBOARD_ADMIN_KEY") != nil ? $0 : nil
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

  /// A card's link stands for the board and for the first item. One with a key has always been taken
  /// as a board's link, so where more items could follow, it counts only if one is missing.
  private mutating func takeCard(of url: String, leaving count: some RangeExpression<Int>) {
    guard let card = url.linkedCard, count.contains(operands.count + 1),
      url.fragment == nil || !count.contains(operands.count) || !count.contains(.max)
    else { return }
    operands.insert(card, at: 0)
  }

  /// The message leaves out the operand, which may be a mistyped link with a key in it.
  private func missing(_ noun: String, _ ways: String, _ names: [String]) -> Failure {
    let hint = operands.first.flatMap { names.isEmpty ? nil : $0.suggestion(among: names) }
    return Failure(.wrongUsage, "Name the \(noun) first, by \(ways). \(hint ?? "See --help.")")
  }
}
