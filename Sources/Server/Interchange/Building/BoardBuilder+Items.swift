import LiftboardCore
import LiftboardJSON

extension BoardBuilder {
  /// The list for cards in a file that has no lists.
  static let onlyListTitle = "Cards"
  /// The list for cards that have none, in a file where others do.
  static let strayListTitle = "No list"

  func addList(_ title: String, limit: Int? = nil, isArchived: Bool = false) throws(ImportError)
    -> ItemID
  {
    try add(
      .list, title, ["limit": limit.map(JSON.int) ?? .null], to: isArchived ? .archive : .board)
  }

  func addLabel(_ name: String, color: LabelColor?) throws(ImportError) -> ItemID {
    let title = name.nonBlank ?? color?.title ?? "Unnamed"
    return try add(.label, title, ["color": color.map { .string($0.hue) } ?? .null], to: .labels)
  }

  func addPerson(_ name: String) throws(ImportError) -> ItemID {
    try add(.person, name, [:], to: .people)
  }

  /// Makes a card that has no place yet.
  func makeCard(_ draft: CardDraft) throws(ImportError) -> ItemID {
    let (labels, assignees) = (draft.labels.withoutRepeats, draft.assignees.withoutRepeats)
    let custom = merging(draft.custom)
    if max(labels.count, assignees.count, custom.count) > Limits.setMembers {
      notes.count(.fullSet)
    }
    if draft.title.isBlank { notes.count(.noTitle) }

    var fields: JSONObject = ["kind": "card", "title": .string(clipping(line: draft.title))]
    fields["description"] = description(of: draft).nonBlank.map(JSON.string)
    fields["done"] = draft.isDone ? true : nil
    fields["due"] = draft.due.map(JSON.string)
    fields["number"] = draft.number.flatMap { $0 > 0 ? .int($0) : nil }
    fields["coverColor"] = draft.coverColor.map { .string($0.hue) }
    if case let voters = draft.voters.withoutRepeats.prefix(Limits.setMembers), !voters.isEmpty {
      fields["votes"] = .object(JSONObject(members: voters.map { ($0.rawValue, .int(1)) }))
    }
    fields["url"] = draft.url.map { .string(clipping(line: $0)) }
    for (name, ids) in [("labels", labels), ("assignees", assignees)] where !ids.isEmpty {
      fields[name] = .array(ids.prefix(Limits.setMembers).map { .string($0.rawValue) })
    }
    if !custom.isEmpty {
      let members = custom.prefix(Limits.setMembers).map { name, value in
        (name, JSON.string(clipping(value, toBytes: Limits.descriptionBytes)))
      }
      fields["custom"] = .object(JSONObject(members: members))
    }
    return try make(fields)
  }

  private func add(_ kind: Item.Kind, _ title: String, _ more: JSONObject, to root: ItemID)
    throws(ImportError) -> ItemID
  {
    var fields: JSONObject = [
      "kind": .string(kind.rawValue), "title": .string(clipping(line: title)),
    ]
    fields.merge(more)
    let id = try make(fields)
    place(id, in: root)
    return id
  }

  private func description(of draft: CardDraft) -> String {
    var text = draft.description
    if !draft.attachments.isEmpty {
      text += text.isEmpty ? "**Attachments**\n" : "\n\n**Attachments**\n"
      for attachment in draft.attachments where text.utf8.count <= Limits.descriptionBytes {
        if !Attachment.isSafe(attachment.address) { notes.count(.unsafeLink) }
        text += "\n- \(attachment.markdown)"
      }
    }
    return clipping(text, toBytes: Limits.descriptionBytes)
  }

  private func merging(_ values: [(name: String, value: String)]) -> [(String, String)] {
    var merged: [(name: String, value: String)] = []
    var positions: [String: Int] = [:]
    for (name, value) in values where !value.isBlank {
      if let position = positions[name] {
        guard merged[position].value.utf8.count <= Limits.descriptionBytes else { continue }
        merged[position].value += ", \(value)"
      } else {
        positions[name] = merged.count
        merged.append((name, value))
      }
    }
    return merged
  }
}

extension [ItemID] {
  fileprivate var withoutRepeats: [ItemID] {
    guard count > 1 else { return self }
    var seen = Set<ItemID>()
    return filter { seen.insert($0).inserted }
  }
}
