import LiftboardArguments
import LiftboardClient
import LiftboardCommands
import LiftboardCore
import LiftboardDisplay
import LiftboardProtocol
import LiftboardSystem
import LiftboardTerminal

extension Command {
  static let tui = {
    var command = Command(
      "tui", operands: "[BOARD]", summary: "Open a board in this terminal.",
      options: [.shownName] + Option.connection,
      examples: [
        "liftboard tui 'https://example.org/b/k3v9q2#KEY' --name Ana", "liftboard tui launch",
        "liftboard tui    # offers your boards",
      ]
    ) { arguments in
      var invocation = Invocation(arguments, usage: "liftboard tui [BOARD]")
      do { try await invocation.runTerminal() } catch let error as ClientError {
        throw invocation.failure(for: error)
      }
    }
    command.firstOperands = rememberedNames
    return command
  }()
}

extension Invocation {
  fileprivate mutating func runTerminal() async throws {
    if !hasBoard, TerminalClient.canRun, case let boards = try await knownBoards(), !boards.isEmpty
    {
      let rows = boards.map { ($0.title, $0.server.description) }
      guard let index = try await BoardPicker.pick(among: rows) else { return }
      addBoardOperand(boards[index].url)
    }
    let link = try takeLink(leaving: 0...0)
    guard TerminalClient.canRun else {
      throw Failure(
        .wrongUsage, "`tui` needs a terminal. For a script, there are `show` and `watch`.")
    }
    let (downloads, sink) = AsyncStream<DownloadProgress>.makeStream(
      bufferingPolicy: .bufferingNewest(1))
    let client = try await connect(to: link, reportingLaterDownloadsTo: sink)
    let unsent = UnsentStore(folder: store.unsentFolder(for: link), server: link.server)
    let settings = TerminalClient.Settings(
      card: linkedCard, name: name(on: link), unsent: unsent,
      downloads: downloads, person: person(on: client.state.board, at: link), login: login
    ) { [store] in try store.remember(person: $0, name: $1, on: link) }
    defer {
      if unsent.holdsWork, let folder = unsent.folder, FileSystem.exists(folder) {
        Console.error.line("Your unsent work is kept for the next time you open this board, in")
        Console.error.line(folder.harmless)
      }
    }
    let ending = try await TerminalClient.run(client, settings: settings)
    await client.close()

    switch ending {
    case .quit(unlanded: 0):
      break
    case .quit(let unlanded):
      throw Failure(.unreachable, "\(unlanded.counting("change")) may not have landed.")
    case .linkReplaced(let new):
      Console.output.line("Your link was replaced. The new one is:\n\(new.url.harmless)")
      try store.replace(link, with: new)
    case .boardDeleted:
      store.forgetBoard(link)
      Console.output.line("The board was deleted.")
    }
  }

  /// The first download shows its progress on the command line. Later ones must not, since the
  /// terminal client has the screen by then.
  private func connect(
    to link: BoardLink, reportingLaterDownloadsTo sink: AsyncStream<DownloadProgress>.Continuation
  ) async throws -> BoardClient {
    var options = try options(patience: nil)
    options.attention = Attention()
    let report = Locked(options.downloadProgress)
    options.downloadProgress = { report.withLock { $0 }?($0) }
    let client = try await BoardClient.connect(to: link, as: name(on: link), options: options)
    report.withLock { $0 = { sink.yield($0) } }
    return client
  }
}
