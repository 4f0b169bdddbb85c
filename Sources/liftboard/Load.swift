import Glibc
import LiftboardArguments
import LiftboardClient
import LiftboardCommands
import LiftboardLoad
import LiftboardServer
import LiftboardSystem

extension Command {
  static let load = Command(
    "load", operands: "[BOARD]",
    summary: "Run simulated users against a board, or a throwaway server, and check the result.",
    options: [
      Option("users", "N", help: "Default: 20."),
      Option("seconds", "S", help: "Default: 10."),
      Option(
        "scenario", "NAME",
        help: "team (the default), crowd, audience, contention, churn, slow or uploads."),
      Option(
        "in-view", help: "Put the users' cards in the board's own first lists, not in new ones."),
      Option("keep", help: "Leave the test's lists and cards on the board."),
      Option("boards", "N", help: "Spread the users over this many throwaway boards. Default: 1."),
      Option("seed", "N", help: "Decides what each user chooses to do. Default: 1."),
      Option("compress", help: "Offer permessage-deflate, which costs the generator much time."),
      Option("ca-file", "FILE", variable: "LIFTBOARD_CA_FILE", help: "Trust this PEM certificate."),
      Option("json", help: "Print the result as JSON."),
      Option("report", "FILE", help: "Also write an HTML page with plots."),
    ],
    examples: [
      "liftboard load --users 200 --seconds 30 --scenario crowd --report crowd.html",
      "liftboard load 'http://127.0.0.1:8080/b/k3v9q2#KEY' --users 10 --seconds 60",
    ]
  ) { arguments in
    var plan = try LoadPlan(arguments)
    var invocation = Invocation(arguments, usage: "liftboard load [BOARD]")
    // LIFTBOARD_LINK does not count, or a bare `load` would crowd a team's board.
    let link = arguments.operands.isEmpty ? nil : try invocation.takeLink(leaving: 0...0)
    if let link { (plan.target, plan.cleansUp) = (link.description, !arguments.has("keep")) }
    try requireDescriptors(for: plan.users, withServer: link == nil)
    let page = try arguments["report"].map { path in
      do { return try File(writing: path) } catch {
        throw Failure(.failed, "Cannot write \(path): \(error).")
      }
    }
    let options = ClientOptions(
      trust: try arguments["ca-file"].map(Trust.init(caFile:)) ?? .system, patience: .seconds(30),
      compresses: arguments.has("compress"))

    // The first interruption ends the work early, with a report. The second ends the program.
    let isInterrupted = Locked(false)
    let signals = ThisProcess.signals(SIGINT, SIGTERM)
    Task {
      for await _ in signals where isInterrupted.withLock({ exchange(&$0, with: true) }) { exit(1) }
    }

    let test = LoadTest(plan, options: options, progress: showProgress)
    let report = try await withBoards(link, count: plan.boards) { links in
      defer { showProgress("") }
      return try await test.run(on: links) { isInterrupted.withLock { $0 } }
    }
    for warning in report.warnings { Console.error.line(warning) }
    Console.output.line(arguments.has("json") ? report.json.description : report.text)
    try page?.write(Array(report.html.utf8))
    guard report.hasConverged else { throw Failure(.failed, "The board did not converge.") }
  }

  /// With a throwaway server, both ends of each user's socket are in this process.
  private static func requireDescriptors(for users: Int, withServer: Bool) throws(Failure) {
    let (needed, limit) = (users * (withServer ? 2 : 1) + 64, ThisProcess.raiseDescriptorLimit())
    guard needed > limit else { return }
    let other = withServer ? ", or start a server and give a board's link, which takes half" : ""
    throw Failure(
      .failed,
      "\(users) users need \(needed) open files, and the limit is \(limit). "
        + "Raise `ulimit -Hn`\(other).")
  }

  private static func showProgress(_ text: String) {
    if Console.error.isTerminal {
      Console.error.write(Array("\r\u{1B}[K\(text)".utf8))
    } else if !text.isEmpty {
      Console.error.line(text.last == "\n" ? String(text.dropLast()) : text)
    }
  }

  private static func withBoards<Value>(
    _ link: BoardLink?, count: Int, _ body: ([BoardLink]) async throws -> Value
  ) async throws -> Value {
    if let link { return try await body([link]) }
    var settings = ServerSettings(dataFolder: try FileSystem.makeTemporaryFolder())
    defer { FileSystem.remove(settings.dataFolder) }
    settings.port = 0
    let server = try await Server(
      settings, page: .builtIn, log: Log(.text) { _ in })
    do {
      let admin = try AdminAPI(server: ServerAddress(server.address), key: server.adminKey)
      var links: [BoardLink?] = []
      for _ in 0..<count {
        links.append(try await admin.makeBoard(titled: "Load test").links[.editor])
      }
      let value = try await body(links.compactMap(\.self))
      await server.stop()
      return value
    } catch {
      await server.stop()
      throw error
    }
  }
}

extension LoadPlan {
  fileprivate init(_ arguments: Arguments) throws(Failure) {
    self.init()
    (usesBoardsLists, version) = (arguments.has("in-view"), Program.currentVersion)
    users = try arguments.number("users", in: 1...20_000) ?? users
    seconds = try arguments.number("seconds", in: 1...3600) ?? seconds
    boards = try arguments.number("boards", in: 1...users) ?? boards
    seed = try arguments.number("seed", in: 0...Int.max) ?? seed
    if let name = arguments["scenario"] {
      guard let named = Scenario(rawValue: name) else {
        let names = Scenario.allCases.map(\.rawValue).joined(separator: ", ")
        throw Failure(.wrongUsage, "--scenario must be one of \(names), not “\(name)”.")
      }
      scenario = named
    }
    guard arguments.operands.isEmpty || (arguments.operands.count == 1 && boards == 1) else {
      throw Failure(.wrongUsage, "Give one link, or --boards with none.")
    }
  }
}
