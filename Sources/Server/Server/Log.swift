import LiftboardCore
import LiftboardJSON
import LiftboardRoom

/// One line for each thing that an operator may need to know. It never holds a key or a card's text.
package struct Log: Sendable {
  package enum Format: String, Sendable {
    case text, json
  }

  package typealias Details = KeyValuePairs<String, any CustomStringConvertible>

  private let format: Format
  private let write: @Sendable (String) -> Void

  package init(_ format: Format, write: @escaping @Sendable (String) -> Void) {
    self.format = format
    self.write = write
  }

  package func info(_ message: String, _ details: Details = [:]) { add("info", message, details) }
  package func warning(_ message: String) { add("warning", message, [:]) }
  package func error(_ message: String, _ details: Details = [:]) { add("error", message, details) }

  private func add(_ level: String, _ message: String, _ details: Details) {
    let time = Moment.now.timestamp
    switch format {
    case .text:
      let pairs = details.map { " \($0.key)=\(JSON.string($0.value.description))" }
      write("\(time) \(level) \(message)\(pairs.joined())")
    case .json:
      var line: JSONObject = ["time": .string(time), "level": .string(level)]
      line["message"] = .string(message)
      for (name, value) in details { line[name] = .string(value.description) }
      write(JSON.object(line).description)
    }
  }
}
