/// A set of commands under one name.
package struct Program: Sendable {
  package let name: String
  package let version: String
  package let summary: String
  package let commands: [Command]

  package init(_ name: String, version: String, summary: String, commands: [Command]) {
    self.name = name
    self.version = version
    self.summary = summary
    self.commands = commands + [Completions.command(of: name, among: commands)]
  }

  /// Runs the command that the words name, and returns the exit status.
  package func run(_ words: [String]) async -> Int32 {
    do {
      try await dispatch(words)
      return 0
    } catch {
      let failure = error as? Failure ?? Failure(.failed, "\(error)")
      Console.error.line("\(name): \(failure.message)")
      return failure.status.rawValue
    }
  }

  private func dispatch(_ words: [String]) async throws {
    let rest = Array(words.dropFirst())
    switch words.first {
    case "help" where !rest.isEmpty:
      Console.output.line(help(for: try command(named: rest[0])))
    case nil, "help", "--help", "-h":
      Console.output.line(help)
    case "--version":
      Console.output.line("\(name) \(version)")
    case let word?:
      let command = try command(named: word)
      if rest.prefix(while: { $0 != "--" }).contains(where: ["--help", "-h"].contains) {
        return Console.output.line(help(for: command))
      }
      try await command.run(Arguments(rest, for: command))
    }
  }

  private func command(named word: String) throws(Failure) -> Command {
    guard let command = commands.first(where: { $0.name == word }) else {
      let hint = word.suggestion(among: commands.map(\.name) + ["--help", "--version"])
      throw Failure(.wrongUsage, "There is no command “\(word)”. \(hint)")
    }
    return command
  }
}
