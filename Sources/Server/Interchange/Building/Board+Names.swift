import LiftboardCore
import LiftboardJSON

/// A card's fields in the words that ``Roster`` and the importers read back.
extension Board {
  func labelList(of card: Item) -> String {
    NameList.text(
      of: members(of: "labels", on: card).map { label in
        guard let color = label.text("color"), LabelColor(color) != nil else { return label.title }
        return "\(label.title) (\(color))"
      })
  }

  func assigneeList(of card: Item) -> String {
    NameList.text(of: members(of: "assignees", on: card).map(\.title))
  }

  /// The cards under `container`, each before its subcards. Those directly in it are at depth 0.
  func cards(under container: ItemID, depth: Int = 0) -> [(id: ItemID, depth: Int)] {
    children(of: container).filter { self[$0]?.kind == .card }.flatMap {
      [($0, depth)] + cards(under: $0, depth: depth + 1)
    }
  }

  /// A card keeps the id of a label or a person that was thrown away, but does not show it.
  private func members(of set: String, on card: Item) -> [Item] {
    (card.fields[set]?.array ?? []).compactMap { member in
      let id = ItemID(rawValue: member.string ?? "")
      return parent(of: id)?.isFurtherRoot == true ? self[id] : nil
    }
  }
}

extension Item {
  func text(_ field: String) -> String? { fields[field]?.string }

  var customFields: [(name: String, value: String)] {
    (fields["custom"]?.object ?? [:]).map { ($0.name, $0.value.string ?? "") }
  }
}
