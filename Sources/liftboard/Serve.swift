import Glibc
import LiftboardArguments
import LiftboardServer
import LiftboardStorage
import LiftboardSystem

extension Command {
  static let serve = Command(
    "serve", summary: "Run the server.", options: ServerSettings.options + serveOptions,
    examples: [
      "liftboard serve",
      "liftboard serve --host :: --port 443 --tls-cert fullchain.pem --tls-key privkey.pem",
      "liftboard serve --base-url https://example.org/boards --trusted-proxy 127.0.0.1",
    ]
  ) { arguments in
    let settings = try ServerSettings(arguments)
    guard let format = Log.Format(rawValue: arguments["log-format"] ?? "text") else {
      throw Failure(.wrongUsage, "--log-format must be text or json.")
    }
    let log = Log(format) { Console.error.line($0) }
    let page =
      arguments["web-dir"].map(WebAssets.init(folder:)) ?? .builtIn

    let signals = ThisProcess.signals(SIGTERM, SIGINT, SIGHUP)
    let server = try await Server(settings, page: page, log: log)
    Console.output.line(try await banner(of: server, isAdminKeyGiven: settings.adminKey != nil))
    let data = settings.database?.description ?? settings.dataFolder
    log.info("started", ["address": server.address, "data": data])
    if let warning = settings.adminKeyWarning { log.warning(warning) }
    await logState(of: server.store, to: log)
    for await signal in signals {
      guard signal == SIGHUP else { break }
      await server.reloadCertificate()
    }
    await server.stop()
    log.info("stopped")
  }

  private static let serveOptions = [
    Option(setting: "log-format", "FORMAT", help: "text (the default) or json."),
    Option(setting: "web-dir", "DIR", help: "Serve the page from this folder, to work on it."),
  ]

  private static func logState(of store: Store, to log: Log) async {
    let (setAside, restored) = store.reconciledFiles
    if setAside > 0 {
      log.error(
        "set aside files that the database does not know; is it an older one?",
        ["count": setAside, "folder": store.folder.setAside])
    }
    if restored > 0 { log.info("took back files that had been set aside", ["count": restored]) }
    if (try? await store.seemsToLackItsFiles()) == true {
      log.error("the files that the database names are not here; is --files right?")
    }
    if let disk = store.disk, disk.isLow {
      log.error("the disk is too full for uploads", ["free": disk.space.free])
    }
  }

  /// Links hold keys, so after the first start they are shown only to a person at a terminal.
  private static func banner(of server: Server, isAdminKeyGiven: Bool) async throws -> String {
    let (isFirst, isSeen) = (server.store.isNew, Console.output.isTerminal)
    var lines = ["Liftboard is listening on \(server.address)"]
    if isFirst { _ = try await server.store.createBoard(WelcomeBoard.contents) }
    if isFirst || isSeen, let board = try await server.store.boards().first {
      let link = "\(server.baseURL)/b/\(board.id)#\(board.keys[.owner] ?? "")"
      lines.append("  \(isFirst ? "Welcome board:" : "Oldest board: ") \(link)")
    }
    if isSeen || (isFirst && !isAdminKeyGiven) {
      lines.append("  Make boards:   \(server.baseURL)/#\(server.adminKey)")
    } else {
      let source = isAdminKeyGiven ? "LIFTBOARD_ADMIN_KEY" : server.store.folder.adminKeyFile
      lines.append("  Make boards:   \(server.baseURL)/ with the key in \(source)")
    }
    return lines.joined(separator: "\n")
  }
}
