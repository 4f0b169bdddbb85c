import LiftboardCore
import LiftboardJSON

/// One whole sentence in English, with a `{name}` for each argument, under a key that never changes.
package struct Template: Sendable {
  /// What an argument holds, which tells a translator's code how to format it.
  package enum ArgumentType: String, Sendable {
    /// A short title without quotes. It is empty for an untitled item, and `null` for a deleted one.
    case title
    /// A person's name.
    case name
    case number
    /// As in `2027-03-01`.
    case date
    /// The protocol's name of a field.
    case field
    /// An array of media types or patterns.
    case mediaTypes
  }

  package struct Argument: Sendable {
    package let name: String
    package let type: ArgumentType
  }

  package let key: String
  package let english: String
  /// In the order in which the English uses them.
  package let arguments: [Argument]
  /// The text before, between and after the arguments.
  private let literals: [Substring]

  init(key: String, english: String) {
    let pieces = english.split(omittingEmptySubsequences: false) { $0 == "{" || $0 == "}" }
    self.key = key
    self.english = english
    literals = stride(from: 0, to: pieces.count, by: 2).map { pieces[$0] }
    arguments = stride(from: 1, to: pieces.count, by: 2).map { Argument(String(pieces[$0])) }
  }

  func filled(with args: JSONObject) -> String {
    var text = String(literals[0])
    for (argument, literal) in zip(arguments, literals.dropFirst()) {
      text += argument.type.inEnglish(args[argument.name] ?? .null)
      text += literal
    }
    return text
  }
}

extension Template.Argument {
  /// An argument's name has the same type in every sentence.
  fileprivate init(_ name: String) {
    self.name = name
    type =
      switch name {
      case "item", "list", "container", "from", "to", "old", "new", "label", "person": .title
      case "count", "more", "limit", "room", "megabytes": .number
      case "name": .name
      case "date": .date
      case "field": .field
      case "types": .mediaTypes
      default: preconditionFailure("The argument \(name) has no type.")
      }
  }
}

extension Template.ArgumentType {
  fileprivate func inEnglish(_ value: JSON) -> String {
    switch self {
    case .title:
      return value.string.map { "“\($0.isEmpty ? Terms.untitled : $0)”" } ?? Terms.deletedItem
    case .number:
      return String(value.int ?? 0)
    case .name, .date, .field:
      return value.string ?? ""
    case .mediaTypes:
      var words: [String] = []
      for type in value.array?.compactMap(\.string) ?? [] {
        let word = Terms.mediaTypes[type] ?? type
        if !words.contains(word) { words.append(word) }
      }
      return words.joined(separator: ", ")
    }
  }
}
