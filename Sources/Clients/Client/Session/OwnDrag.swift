import LiftboardCore
import LiftboardProtocol

/// This client's drag. The server forgets it with the connection, so it is kept to send again.
struct OwnDrag: Sendable {
  var lifts: [Lift] = []
  var hover: Hover?
  /// What was showing at the first lift.
  var origin: Position
  /// Whether a snapshot has come since, which may be from another line of history.
  var spansSnapshot = false

  var messages: [ClientMessage] {
    lifts.map(ClientMessage.lift) + (hover.map { [.hover($0)] } ?? [])
  }

  /// The drop that letting go would make, or nil over no target.
  func drop(makingID: () -> ItemID) -> Drop? {
    guard let hover, hover.destination != nil || hover.edit != nil else { return nil }
    let isCopy = hover.wantsCopy && hover.destination != nil
    var seen = Set<ItemID>()
    let items: [DropItem] = lifts.flatMap { lift in
      lift.items.filter { seen.insert($0).inserted }.map {
        isCopy ? .copy($0, as: makingID()) : .move($0, lifted: lift.base)
      }
    }
    return items.isEmpty ? nil : Drop(items, to: hover.destination, edit: hover.edit)
  }
}
