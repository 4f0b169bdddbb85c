import LiftboardCore
import LiftboardJSON

extension OpResult {
  private static let mostWarnings = 5

  /// The result with a warning for each label or assignee that the op gives a card, and that the
  /// board does not have. Warnings are not stored, so a repeated op gets those that still hold.
  package func warning(about op: Op, on board: Board) -> OpResult {
    guard status != .refused else { return self }
    var (result, seen) = (self, Set<ItemID>())
    for fields in op.action.givenFields {
      for (field, root) in [("labels", ItemID.labels), ("assignees", .people)] {
        for member in fields.members(of: field) where member != Patch.dropper {
          let id = ItemID(rawValue: member.memberID)
          guard board.parent(of: id) != root, seen.insert(id).inserted else { continue }
          result.warnings.append(Warning(unknown: id, isLabel: root == .labels))
          if result.warnings.count == Self.mostWarnings { return result }
        }
      }
    }
    return result
  }
}

extension OpResult.Warning {
  fileprivate init(unknown id: ItemID, isLabel: Bool) {
    let (noun, root) = isLabel ? ("label", ItemID.labels) : ("person", .people)
    self.init(
      reason: isLabel ? "unknownLabel" : "unknownPerson",
      message: "The board has no \(noun) with the id “\(id)”, so it will not show. "
        + "Use an id from `\(root)`, not a name.")
  }
}

extension Op.Action {
  /// The values that it sets and the members that it adds.
  fileprivate var givenFields: [JSONObject] {
    switch self {
    case .edit(let edit):
      [edit.patch.fields, edit.patch.add]
    case .drop(let drop):
      drop.items.compactMap { if case .new(_, let fields, _) = $0 { fields } else { nil } }
        + (drop.edit.map { [$0.fields, $0.add] } ?? [])
    default:
      []
    }
  }
}
