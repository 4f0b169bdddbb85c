import LiftboardCore

/// A panel over the board that shows an item, the activity or the help.
struct DetailPanel {
  enum Topic: Equatable {
    case help
    case item(ItemID)
    case activity
  }

  let topic: Topic
  var feed: Feed?
  var firstLine = 0

  var item: ItemID? { if case .item(let id) = topic { id } else { nil } }
}
