import LiftboardArguments
import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardJSON
import LiftboardQuery

/// What the options of `add` and `edit` say about an item's fields.
struct FieldChanges {
  private static let switches: KeyValuePairs<Field, String> = [
    .done: "Mark the card as done.", .locked: "Let no card leave, enter or move in the list.",
    .template: "Make each drag out of the list a copy.",
    .unique: "Keep two copies of a card out of the list.",
  ]

  static let settingOptions =
    [
      Option("description", "TEXT", help: "In Markdown. With -, standard input."),
      Option("due", "DATE", help: "Like \(Due.spellings)."),
      Option("label", "LABEL", help: "Add a label. May be repeated."),
      Option("assign", "PERSON", help: "Assign a person, or `me`. May be repeated."),
      Option("field", "NAME=VALUE", help: "Set a custom field. May be repeated."),
      Option("url", "URL", help: "The card's link."),
      Option("limit", "COUNT", help: "The most cards that the list takes."),
      Option("accepts", "TYPES", help: "What the list takes, such as image/*,text/plain."),
    ] + switches.map { Option($0.rawValue, help: $1) }

  static let editingOptions =
    [Option("title", "TEXT", help: "The new title.")] + settingOptions
    + switches.map { Option("no-\($0.key)", help: "Take back --\($0.key).") } + [
      Option("unlabel", "LABEL", help: "Take a label off."),
      Option("unassign", "PERSON", help: "Take a person off."),
      Option("cover", "FILE", help: "Make one of the card's files its cover."),
      Option("detach", "FILE", help: "Remove one of the card's files."), .color,
    ]

  private var fields = JSONObject()
  private var adding = JSONObject()
  private var removing = JSONObject()
  /// The custom fields to set. A `null` removes one.
  private var custom = JSONObject()

  /// An option with an empty value clears its field.
  init(_ session: EditSession, for items: [Item]) throws(Failure) {
    try readValues(session.arguments, files: items.flatMap(\.files))
    for (roster, add, remove) in [
      (Roster.labels, "label", "unlabel"), (.people, "assign", "unassign"),
    ] {
      adding.merge(
        roster.set(of: try session.members(of: roster, named: session.arguments.all(add))))
      removing.merge(
        roster.set(of: try session.members(of: roster, named: session.arguments.all(remove))))
    }
    for kind in items.map(\.kind) {
      if let misfit = patch.fieldNames.first(where: {
        Field(rawValue: $0)?.belongs(to: kind) == false
      }) {
        throw Failure(.wrongUsage, "A \(kind.rawValue.harmless) has no \(misfit) to set.")
      }
    }
  }

  var patch: Patch {
    Patch(
      fields: fields, add: adding, remove: removing,
      merge: custom.isEmpty ? [:] : ["custom": .object(custom)])
  }

  private mutating func readValues(_ arguments: Arguments, files: [AttachedFile]) throws(Failure) {
    for field in [Field.title, .description, .due, .url, .limit, .accepts, .cover, .color] {
      guard let text = arguments[field.rawValue] else { continue }
      fields[field.rawValue] = try Self.value(of: field, text, files: files)
    }
    for (field, _) in Self.switches {
      if arguments.has(field.rawValue) { fields[field.rawValue] = true }
      if arguments.has("no-\(field)") { fields[field.rawValue] = .null }
    }
    for pair in arguments.all("field") {
      let parts = pair.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
      guard parts.count == 2, !parts[0].isEmpty else {
        throw Failure(.wrongUsage, "--field takes NAME=VALUE. With no VALUE, it removes the field.")
      }
      custom[String(parts[0])] = parts[1].isEmpty ? .null : .string(String(parts[1]))
    }
    let detached = try arguments.all("detach").map(files.find)
    if !detached.isEmpty { removing["files"] = .array(detached.map { .string($0.id) }) }
  }

  private static func value(of field: Field, _ text: String, files: [AttachedFile]) throws(Failure)
    -> JSON
  {
    switch field {
    case .title where text.trimmed.isEmpty:
      throw Failure(.wrongUsage, "A title cannot be empty.")
    case _ where text.isEmpty:
      return .null
    case .description where text == "-":
      return .string(try StandardInput.text(asking: "the description"))
    case .due:
      guard let due = Due(typed: text, now: .now) else {
        throw Failure(.wrongUsage, "--due takes a date like \(Due.spellings).")
      }
      return .string(due.field)
    case .limit:
      guard let limit = UInt32(text) else {
        throw Failure(.wrongUsage, "--limit takes a whole number.")
      }
      return .int(Int(limit))
    case .accepts:
      return .array(text.split(separator: ",").map { .string(String($0).trimmed) })
    case .cover:
      return .string(try files.find(text).id)
    case .color:
      return .string(try Palette.checked(text))
    default:
      return .string(text)
    }
  }
}
