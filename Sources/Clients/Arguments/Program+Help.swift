extension Program {
  var help: String {
    """
    \(summary)

    Usage: \(name) COMMAND [OPTIONS]

    Commands:
    \(Self.table(commands.map { ($0.name, $0.summary) }))

    `\(name) COMMAND --help` has options and examples. `\(name) --version` prints the version.
    """
  }

  func help(for command: Command) -> String {
    let usage = [name, command.name, command.operands, command.options.isEmpty ? "" : "[OPTIONS]"]
    let options = command.options.map { option in
      (
        "--\(option.name)" + (option.valueName.map { " \($0)" } ?? ""),
        option.help + (option.variable.map { " [\($0)]" } ?? "")
      )
    }
    var parts = [command.summary, "Usage: " + usage.filter { !$0.isEmpty }.joined(separator: " ")]
    if !options.isEmpty { parts.append("Options:\n" + Self.table(options)) }
    parts.append((["Examples:"] + command.examples).joined(separator: "\n  "))
    return parts.joined(separator: "\n\n")
  }

  /// Two columns, the second wrapped to fit 80.
  private static func table(_ rows: [(term: String, meaning: String)]) -> String {
    let margin = (rows.map(\.term.count).max() ?? 0) + 3
    return rows.flatMap { term, meaning in
      var lines = ["  " + term + String(repeating: " ", count: margin - term.count - 2)]
      for word in meaning.split(separator: " ") {
        let width = lines[lines.count - 1].count
        if width > margin, width + word.count >= 80 {
          lines.append(String(repeating: " ", count: margin))
        }
        lines[lines.count - 1] += " " + word
      }
      return lines
    }.joined(separator: "\n")
  }
}
