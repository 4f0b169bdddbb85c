import LiftboardCore

/// A Trello board's custom fields: its own, and those of the Power-Up that came before them.
struct TrelloCustomFields {
  private static let powerUpID = "56d5e249a98895a9797bebb9"

  private var names: [String: String] = [:]
  /// The texts of a dropdown's choices, by the ids of the field and the choice.
  private var choices: [[String]: String] = [:]

  init(_ board: JSONRecord) {
    for field in board["customFields"].records {
      guard let key = field["id"].text else { continue }
      names[key] = field["name"].text?.clipped(toCharacters: Limits.nameCharacters)
      for choice in field["options"].records {
        choices[[key, choice["id"].text ?? ""]] = choice["value"]["text"].text?.trimmed
      }
    }
    for data in board["pluginData"].records {
      guard let fields = Self.powerUpFields(in: data) else { continue }
      for field in fields.records {
        guard let key = field["id"].text else { continue }
        names[key] = field["n"].text?.clipped(toCharacters: Limits.nameCharacters)
        for choice in field["o"].records {
          choices[[key, choice["id"].text ?? ""]] = choice["value"].text?.trimmed
        }
      }
    }
  }

  func values(of card: JSONRecord, notes: inout ImportNotes) -> [(name: String, value: String)] {
    let items = card["customFieldItems"].records.asManyAsFit
    var values: [(key: String, value: String?)] = items.map { item in
      let key = item["idCustomField"].text ?? ""
      if let choice = item["idValue"].text { return (key, choices[[key, choice]]) }
      // The one member is `text`, `number`, `date` or `checked`.
      return (key, item["value"].members.first { $0.value.exists }?.value.text ?? "")
    }
    // A board that moved on from the Power-Up may still have its stale values.
    let hasMovedOn = !values.isEmpty
    var hasOtherPowerUp = false
    for data in card["pluginData"].records {
      guard let fields = Self.powerUpFields(in: data) else {
        hasOtherPowerUp = true
        continue
      }
      for (key, value) in fields.members where !hasMovedOn && values.count <= Limits.setMembers {
        if let text = value.text { values.append((key, choices[[key, text]] ?? text)) }
      }
    }
    if hasOtherPowerUp { notes.count(.powerUp) }

    let named = values.compactMap { key, value in
      names[key].flatMap { name in value.map { (name: name, value: $0) } }
    }
    notes.count(.unknownField, times: values.count - named.count)
    return named
  }

  /// A Power-Up's data is JSON inside a string.
  private static func powerUpFields(in data: JSONRecord) -> JSONView? {
    guard data["idPlugin"].string == powerUpID, let text = data["value"].string else { return nil }
    return try? JSONView(checking: Array(text.utf8))["fields"]
  }
}
