import LiftboardJSON

/// Items that land as one block. Adding, moving, copying, nesting and archiving are all this.
package struct Drop: Equatable, Sendable {
  package var items: [DropItem]
  /// Nil if the items, which are then all moves, stay where they are.
  package var destination: Destination?
  /// What happens to each item that lands.
  package var edit: Patch?
  /// The date where the person is, from which a list's effects count days.
  package var today: CalendarDay?
  /// Whether the `onLeave` and `onEnter` of lists apply. They do to every drop of a client.
  package var runsEffects = true

  package init(_ items: [DropItem], to destination: Destination?, edit: Patch? = nil) {
    self.items = items
    self.destination = destination
    self.edit = edit
  }
}

public enum DropItem: Equatable, Sendable {
  /// Moves an item with all under it. `lifted` is the `seq` that was showing at the lift.
  case move(ItemID, lifted: Int? = nil)
  /// Copies an item as it is now, with its subcards and files.
  case copy(ItemID, as: ItemID)
  /// Makes an item. It has a media type only if it came from outside as text or a link.
  case new(ItemID, fields: JSONObject, mediaType: MediaType? = nil)
  /// Makes a placeholder for bytes that are yet to come.
  case promise(ItemID, FilePromise)

  /// The id that the item has once it has landed.
  public var landingID: ItemID {
    switch self {
    case .move(let id, _), .copy(_, let id), .new(let id, _, _), .promise(let id, _): id
    }
  }

  /// The item on the board that is moved or copied.
  public var source: ItemID? {
    switch self {
    case .move(let id, _), .copy(let id, _): id
    case .new, .promise: nil
    }
  }

  package var isMove: Bool { if case .move = self { true } else { false } }
}

/// What a placeholder stands for.
public struct FilePromise: Equatable, Sendable {
  public var name: String
  public var mediaType: MediaType
  public var size: Int
  /// Whether an image replaces the cover of the card that it lands in.
  public var isCover: Bool

  public init(name: String, mediaType: MediaType, size: Int, isCover: Bool = false) {
    self.name = name
    self.mediaType = mediaType
    self.size = size
    self.isCover = isCover
  }
}
