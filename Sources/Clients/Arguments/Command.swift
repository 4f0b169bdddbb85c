/// One thing that the program does. Its parsing, its help and its completions all come from this.
package struct Command: Sendable {
  package let name: String
  /// What follows the name, as the help shows it, such as `LINK [CARD...]`. Empty if nothing may.
  package let operands: String
  package let summary: String
  package let options: [Option]
  package let examples: [String]
  /// A shell command that prints what the first operand may be, for completions.
  package var firstOperands: String?
  let run: @Sendable (Arguments) async throws -> Void

  package init(
    _ name: String, operands: String = "", summary: String, options: [Option] = [],
    examples: [String], run: @escaping @Sendable (Arguments) async throws -> Void
  ) {
    self.name = name
    self.operands = operands
    self.summary = summary
    self.options = options
    self.examples = examples
    self.run = run
  }
}

/// A `--name VALUE`, or a `--name` that stands alone.
package struct Option: Sendable {
  package let name: String
  /// What the help calls the value, or nil if the option takes none.
  package let valueName: String?
  /// The environment variable that stands in when the option is not given.
  package let variable: String?
  package let help: String

  package init(_ name: String, _ valueName: String? = nil, variable: String? = nil, help: String) {
    self.name = name
    self.valueName = valueName
    self.variable = variable
    self.help = help
  }
}
