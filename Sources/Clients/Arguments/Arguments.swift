import Glibc

/// What a command was given, on its line or in the environment.
package struct Arguments: Sendable {
  package private(set) var operands: [String] = []
  private var values: [String: [String]] = [:]

  /// Options and operands may come in any order. After `--`, everything is an operand.
  package init(
    _ words: [String], for command: Command,
    environment: (String) -> String? = Arguments.variable(named:)
  ) throws(Failure) {
    var rest = words[...]
    while let word = rest.popFirst() {
      if word == "--" {
        operands += exchange(&rest, with: [])
      } else if word.hasPrefix("-"), word.count > 1 {
        try take(word, of: command, from: &rest)
      } else {
        operands.append(word)
      }
    }
    guard operands.isEmpty || !command.operands.isEmpty else {
      throw Failure(.wrongUsage, "`\(command.name)` takes only options, not “\(operands[0])”.")
    }
    for option in command.options where values[option.name] == nil {
      guard let value = option.variable.flatMap(environment), !value.isEmpty else { continue }
      let isOff = option.valueName == nil && ["0", "false", "no"].contains(value.lowercased())
      if !isOff { values[option.name] = [value] }
    }
  }

  package static func variable(named name: String) -> String? {
    getenv(name).map { String(cString: $0) }
  }

  /// The option's last value.
  package subscript(name: String) -> String? { values[name]?.last }

  package func has(_ name: String) -> Bool { values[name] != nil }

  /// Every value of an option that may be repeated.
  package func all(_ name: String) -> [String] { values[name] ?? [] }

  package func number<Number: LosslessStringConvertible & Comparable>(
    _ name: String, in range: ClosedRange<Number>
  ) throws(Failure) -> Number? {
    guard let text = self[name] else { return nil }
    guard let number = Number(text), range.contains(number) else {
      let wanted = "a number from \(range.lowerBound) to \(range.upperBound)"
      throw Failure(.wrongUsage, "--\(name) must be \(wanted), not “\(text)”.")
    }
    return number
  }

  private mutating func take(
    _ word: String, of command: Command, from rest: inout ArraySlice<String>
  )
    throws(Failure)
  {
    let parts = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
    let (spelling, joinedValue) = (String(parts[0]), parts.dropFirst().first.map(String.init))
    guard let option = command.options.first(where: { "--\($0.name)" == spelling }) else {
      let hint = spelling.suggestion(among: command.options.map { "--\($0.name)" })
      throw Failure(.wrongUsage, "`\(command.name)` has no option \(spelling). \(hint)")
    }
    guard let valueName = option.valueName else {
      guard joinedValue == nil else { throw Failure(.wrongUsage, "\(spelling) takes no value.") }
      values[option.name] = []
      return
    }
    guard let value = joinedValue ?? rest.popFirst() else {
      throw Failure(.wrongUsage, "\(spelling) needs a value: \(spelling) \(valueName).")
    }
    values[option.name, default: []].append(value)
  }
}
