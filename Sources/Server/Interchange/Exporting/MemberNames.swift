import LiftboardCore
import LiftboardJSON

/// A card's labels or assignees, as the ``NameList`` that the importers read back. A thousand long
/// names make a text of many megabytes, so it is given a name at a time.
struct MemberNames {
  private let members: [Item]
  private let showsColors: Bool

  /// A card keeps the id of a label or a person that was archived, but does not show it.
  init(_ set: Field, of card: Item, on board: Board) {
    showsColors = set == .labels
    members = (card.fields[set.rawValue]?.array ?? []).compactMap { member in
      let id = ItemID(rawValue: member.string ?? "")
      return board.parent(of: id)?.isFurtherRoot == true ? board[id] : nil
    }
  }

  var count: Int { members.count }

  /// One name, with the separator that follows it.
  func part(_ index: Int) -> String {
    let member = members[index]
    var name = member.title
    if showsColors, let color = member.text("color"), LabelColor(color) != nil {
      name += " (\(color))"
    }
    return NameList.quoting(name) + (index < count - 1 ? ", " : "")
  }
}

extension Item {
  func text(_ field: String) -> String? { fields[field]?.string }

  var customFields: [(name: String, value: String)] {
    (fields["custom"]?.object ?? [:]).map { ($0.name, $0.value.string ?? "") }
  }
}
