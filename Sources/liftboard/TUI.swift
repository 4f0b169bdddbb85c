import LiftboardArguments
import LiftboardClient
import LiftboardCommands
import LiftboardCore
import LiftboardDisplay
import LiftboardTerminal

extension Command {
  static let tui = {
    var command = Command(
      "tui", operands: "[BOARD]", summary: "Open a board in this terminal.",
      options: [.shownName, .caFile],
      examples: [
        "liftboard tui 'https://example.org/b/k3v9q2#KEY' --name Ana", "liftboard tui launch",
      ]
    ) { arguments in
      var invocation = Invocation(arguments, usage: "liftboard tui [BOARD]")
      do { try await invocation.runTerminal() } catch let error as ClientError {
        throw Failure(error)
      }
    }
    command.firstOperands = rememberedNames
    return command
  }()
}

extension Invocation {
  fileprivate mutating func runTerminal() async throws {
    let link = try takeLink(leaving: 0...0)
    guard TerminalClient.canRun else {
      throw Failure(
        .wrongUsage, "`tui` needs a terminal. For a script, there are `show` and `watch`.")
    }
    let client = try await BoardClient.connect(
      to: link, as: name(on: link), options: options(patience: nil))
    let settings = TerminalClient.Settings(
      inColor: Self.variable("NO_COLOR") == nil, person: person(on: client.state.board, at: link)
    ) { [store] in try store.remember(person: $0, name: $1, on: link) }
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
}
