import LiftboardArguments
import LiftboardClient
import LiftboardDisplay

extension Command {
  /// A command that reaches a server. It gets the options that they all have.
  static func client(
    _ name: String, _ operands: String, summary: String, options: [Option] = [],
    examples: [String], run: @escaping @Sendable (inout Invocation) async throws -> Void
  ) -> Command {
    var command = Command(
      name, operands: operands, summary: summary,
      options: options + [.json, .timeout] + Option.connection,
      examples: examples
    ) { arguments in
      var invocation = Invocation(arguments, usage: "liftboard \(name) \(operands)")
      do { try await run(&invocation) } catch let error as ClientError {
        throw invocation.failure(for: error)
      }
    }
    command.firstOperands = rememberedNames
    return command
  }

  package static let rememberedNames = "liftboard boards --remembered 2>/dev/null | cut -d' ' -f1"
}

extension Option {
  static let json = Option("json", help: "Print JSON.")
  package static let shownName = Option(
    "name", "NAME", variable: "LIFTBOARD_NAME", help: "The name that others see.")
  /// How to reach the server.
  package static let connection = [
    caFile,
    Option("proxy", "URL", variable: "LIFTBOARD_PROXY", help: "Go through this HTTP proxy."),
    Option(
      "header", "'NAME: VALUE'", variable: "LIFTBOARD_HEADER",
      help: "Send this header, for a gateway in front of the server. May be repeated."),
  ]
  private static let caFile = Option(
    "ca-file", "FILE", variable: "LIFTBOARD_CA_FILE",
    help: "Trust only the certificates in this PEM file.")
  static let timeout = Option(
    "timeout", "SECONDS", variable: "LIFTBOARD_TIMEOUT",
    help: "How long to wait for a server that is silent, busy or away.")
  static let output = Option(
    "output", "FILE", help: "Write to this file, or with - to standard output.")
}

extension Failure {
  package init(_ error: ClientError) {
    let status: Status =
      switch error.kind {
      case .invalid: .wrongUsage
      case .rejected: .refused
      case .unreachable: .unreachable
      case .denied: .denied
      case .fellBehind, .closed: .failed
      }
    self.init(status, error.description.harmless)
  }
}
