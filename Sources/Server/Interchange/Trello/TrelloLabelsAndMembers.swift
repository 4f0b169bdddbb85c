import LiftboardCore

/// A Trello board's labels and members, wherever in the file they are described.
final class TrelloLabelsAndMembers {
  private let root: JSONRecord
  private let builder: BoardBuilder
  private var labelsByID: [String: ItemID] = [:]
  /// By name and colour, which is all that the oldest exports know of a label.
  private var labelsByLook: [[String]: ItemID] = [:]
  private var people: [String: ItemID] = [:]
  /// Those who have left the board are named only in its actions.
  private lazy var formerMembers = Self.names(inActions: root["actions"])

  init(_ root: JSONRecord, builder: BoardBuilder) throws(ImportError) {
    self.root = root
    self.builder = builder
    for label in root["labels"].records { _ = try self.label(label) }
    if labelsByLook.isEmpty {
      for (color, name) in root["labelNames"].members {
        if let name = name.string?.nonBlank { _ = try label(name: name, color: color) }
      }
    }
    for member in root["members"].records { _ = try person(member) }
  }

  static func name(of member: JSONRecord) -> String? {
    member["fullName"].text?.nonBlank ?? member["username"].text?.nonBlank
  }

  // MARK: Labels

  func labels(of card: JSONRecord) throws(ImportError) -> [ItemID] {
    var described: [ItemID] = []
    for label in card["labels"].records.asManyAsFit { described.append(try self.label(label)) }
    let listed = card["idLabels"].elements.asManyAsFit.map { labelsByID[$0.text ?? ""] }
    builder.notes.count(.unknownLabel, times: listed.count { $0 == nil })
    return listed.compactMap { $0 } + described
  }

  private func label(_ label: JSONRecord) throws(ImportError) -> ItemID {
    let key = label["id"].text
    if let key, let id = labelsByID[key] { return id }
    let id = try self.label(name: label["name"].text ?? "", color: label["color"].string ?? "")
    if let key { labelsByID[key] = id }
    return id
  }

  private func label(name: String, color: String) throws(ImportError) -> ItemID {
    if let id = labelsByLook[[name, color]] { return id }
    let id = try builder.addLabel(name, color: LabelColor(color))
    labelsByLook[[name, color]] = id
    return id
  }

  // MARK: Members

  func members(of card: JSONRecord) throws(ImportError) -> [ItemID] {
    var members: [ItemID?] = []
    for member in card["members"].records.asManyAsFit { members.append(try person(member)) }
    for key in card["idMembers"].elements.asManyAsFit { members.append(try person(withID: key)) }
    return members.compactMap { $0 }
  }

  /// Anyone can vote on a public board, and the file does not name those who are not members.
  func voters(on card: JSONRecord) throws(ImportError) -> [ItemID] {
    var voters: [ItemID?] = []
    for key in card["idMembersVoted"].elements.asManyAsFit {
      guard let text = key.text, people[text] != nil || formerMembers[text] != nil else { continue }
      voters.append(try person(withID: key))
    }
    return voters.compactMap { $0 }
  }

  func person(withID view: JSONView) throws(ImportError) -> ItemID? {
    guard let key = view.text else { return nil }
    if people[key] == nil, let name = formerMembers[key] {
      people[key] = try builder.addPerson(name)
    }
    if people[key] == nil { builder.notes.count(.unknownPerson) }
    return people[key]
  }

  func name(ofMember key: JSONView) -> String? {
    key.text.flatMap { people[$0] }.flatMap { builder.board[$0]?.title }
  }

  private func person(_ member: JSONRecord) throws(ImportError) -> ItemID? {
    guard let name = Self.name(of: member) else { return nil }
    let key = member["id"].text ?? name
    if people[key] == nil { people[key] = try builder.addPerson(name) }
    return people[key]
  }

  private static func names(inActions actions: JSONView) -> [String: String] {
    var names: [String: String] = [:]
    for action in actions.records {
      for member in [action["memberCreator"].record, action["member"].record] {
        if let key = member["id"].text, names[key] == nil { names[key] = name(of: member) }
      }
    }
    return names
  }
}
