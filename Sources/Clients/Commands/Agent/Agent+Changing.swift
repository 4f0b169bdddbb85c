import LiftboardArguments
import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardJSON
import LiftboardProtocol
import LiftboardQuery

extension Agent {
  func add(_ arguments: JSONObject) async throws -> JSONObject {
    let fields = try patch(from: arguments).applied(to: Item(fields: ["kind": "card"])).fields
    return try await settle(
      client.drop([.new(.random(), fields: fields)], at: destination(in: arguments)))
  }

  func edit(_ arguments: JSONObject) async throws -> JSONObject {
    let (id, patch) = (try card(in: arguments), try patch(from: arguments))
    guard !patch.isEmpty else { throw Failure(.wrongUsage, "Say what to change.") }
    return try await settle(client.editAll([id], patch, base: lastRead[id])[0])
  }

  func comment(_ arguments: JSONObject) async throws -> JSONObject {
    try await settle(client.comment(on: card(in: arguments), arguments["text"]?.string ?? ""))
  }

  /// A drag like a person's. If someone else places the card meanwhile, it drops at once, and the
  /// server's refusal says who that was.
  func move(_ arguments: JSONObject) async throws -> JSONObject {
    let (id, destination) = (try card(in: arguments), try destination(in: arguments))
    let events = client.events()
    client.lift([id])
    client.hover(over: destination, at: Pointer(over: destination.container, x: 500, y: 500))
    _ = try await Self.within(pace) {
      try await events.contains { event in
        event.changes.contains {
          if case .place(let ids, _, _) = $0 { ids.contains(id) } else { false }
        }
      }
    }
    guard let receipt = client.drop() else { throw Failure(.failed, "The drag has ended.") }
    return try await settle(receipt)
  }

  private func destination(in arguments: JSONObject) throws(Failure) -> Destination {
    let name = arguments["list"]?.string ?? ""
    let container = name == ItemID.archive.rawValue ? .archive : try board.find(name, in: .place)
    return Destination(in: container, index: arguments["position"]?.int)
  }

  private func patch(from arguments: JSONObject) throws(Failure) -> Patch {
    var patch = Patch()
    for field in [Field.title, .description, .url, .due] {
      guard let text = arguments[field.rawValue]?.string else { continue }
      patch.fields[field.rawValue] = try Self.value(of: field, text)
    }
    patch.fields["done"] = arguments["done"].map { $0 == true ? true : .null }
    for roster in Roster.allCases {
      func set(named argument: String) throws(Failure) -> JSONObject {
        let names = arguments.members(of: argument).compactMap(\.string)
        return roster.set(of: try board.find(all: names, in: .member(of: roster)))
      }
      patch.add.merge(try set(named: roster.field))
      patch.remove.merge(try set(named: "remove_\(roster.field)"))
    }
    if let custom = arguments["custom"]?.object, !custom.isEmpty {
      patch.merge["custom"] = .object(
        JSONObject(members: custom.map { ($0.name, $0.value == "" ? .null : $0.value) }))
    }
    return patch
  }

  private static func value(of field: Field, _ text: String) throws(Failure) -> JSON {
    guard !text.trimmed.isEmpty else {
      if field == .title { throw Failure(.wrongUsage, "A title cannot be empty.") }
      return .null
    }
    guard field == .due else { return .string(text) }
    guard let due = Due(typed: text, now: .now) else {
      throw Failure(.wrongUsage, "`due` takes a date like \(Due.spellings).")
    }
    return .string(due.field)
  }
}
