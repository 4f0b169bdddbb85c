import LiftboardCore
import LiftboardJSON

/// What the steps of one op share.
struct OpTotals {
  /// Comparing a member of a set costs about as much as copying this many bytes.
  private static let memberCost = 32

  var filters = TypeFilters()
  /// How much the edits so far have added to the board's text.
  var addedBytes = 0
  private var editCost = 0
  private let editLimit: Int

  init(editLimit: Int = Limits.editedBytes) { self.editLimit = editLimit }

  /// Returns false if the op has edited too much already. Its first item always passes.
  mutating func charge(_ patch: Patch, on item: Item) -> Bool {
    guard editCost < editLimit else { return false }
    for (name, value) in [patch.fields, patch.add, patch.remove, patch.merge].joined() {
      editCost += Self.cost(of: value) + (item.fields[name].map(Self.cost) ?? 0)
    }
    return true
  }

  private static func cost(of value: JSON) -> Int {
    value.textBytes + (value.array?.count ?? value.object?.count ?? 0) * memberCost
  }
}
