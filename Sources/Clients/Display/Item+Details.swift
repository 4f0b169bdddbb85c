import LiftboardClient
import LiftboardCore
import LiftboardJSON
import LiftboardQuery

/// A word or two shown beside a card's title, such as `#urgent` or `2 files`.
package struct Badge {
  package enum Tone {
    case color(named: String?)
    case alert, quiet
  }

  package let text: String
  package let tone: Tone

  init(_ text: String, _ tone: Tone) {
    self.text = text.harmless
    self.tone = tone
  }
}

extension Item {
  /// A list's own rules, in a word each.
  package var rules: [String] {
    [
      isLocked ? "locked" : nil, isTemplate ? "template" : nil, isUnique ? "unique" : nil,
      accepts.map { "takes " + $0.map(\.rawValue).joined(separator: " ").harmless },
    ].compactMap(\.self)
  }
}

extension Board {
  /// What an item has besides its title, in a word or two each.
  package func badges(of id: ItemID, at now: LocalTime) -> [Badge] {
    guard let item = self[id] else { return [] }
    let labels = members(of: .labels, on: item).map {
      Badge("#\($0.shownTitle)", .color(named: $0.color))
    }
    let people = members(of: .people, on: item).map {
      Badge("@\($0.shownTitle)", .color(named: $0.color))
    }
    let due = Due(of: item).map {
      item.isOverdue(at: now) ? Badge("overdue \($0.day)", .alert) : Badge("due \($0.day)", .quiet)
    }
    let subcards = children(of: id).compactMap { self[$0] }.filter { $0.kind == .card }
    let rest = [
      item.voteCount > 0 ? item.voteCount.counting("vote") : nil,
      subcards.isEmpty ? nil : "✓\(subcards.count(where: \.isDone))/\(subcards.count)",
      item.files.isEmpty ? nil : item.files.count.counting("file"),
      item.commentCount > 0 ? item.commentCount.counting("comment") : nil,
      item.url == nil ? nil : "link", item.markdown.isEmpty ? nil : "notes",
    ]
    return labels + people + [due].compactMap(\.self)
      + rest.compactMap { $0.map { Badge($0, .quiet) } }
  }

  private func effects(named field: String, of list: Item) -> String? {
    list.fields[field]?.object.flatMap { deeds(of: Patch(stored: $0), dropper: "whoever drops") }
  }

  /// An item's fields in full, but for the title and the description.
  package func facts(of item: Item, at now: LocalTime) -> [(name: String, value: String)] {
    func listed(_ words: [String]) -> String? {
      words.isEmpty ? nil : words.joined(separator: ", ")
    }
    let plain: [(String, String?)] = [
      ("number", item.shownNumber), ("author", item.fields["author"]?.string),
      ("votes", item.voteCount > 0 ? String(item.voteCount) : nil),
      ("labels", listed(members(of: .labels, on: item).map(\.shownTitle))),
      ("assigned", listed(members(of: .people, on: item).map(\.shownTitle))),
      ("due", Due(of: item).map { "\($0)" + (item.isOverdue(at: now) ? " (overdue)" : "") }),
      ("done", item.isDone ? "yes" : nil), ("link", item.url), ("colour", item.color),
      ("limit", item.limit.map(String.init)), ("rules", listed(item.rules)),
      ("on entering", effects(named: "onEnter", of: item)),
      ("on leaving", effects(named: "onLeave", of: item)),
    ]
    let files = item.files.map { file -> (String, String?) in
      let isCover = item.fields["cover"]?.string == file.id
      return ("file", "\(file.name) (\(file.size.asByteCount)\(isCover ? ", cover" : ""))")
    }
    return (plain + item.customFields.map { ($0, $1) } + files).compactMap { name, value in
      value.map { (name.harmless, $0.harmless) }
    }
  }
}
