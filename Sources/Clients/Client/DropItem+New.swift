import LiftboardCore
import LiftboardCrypto
import LiftboardJSON

extension ItemID {
  /// An id for a new item, of 71 random bits.
  public static func random() -> ItemID { ItemID(rawValue: Secret.text(length: 12)) }
}

extension DropItem {
  /// A new item with a random id.
  public static func new(
    _ kind: Item.Kind, titled title: String, fields: JSONObject = [:], mediaType: MediaType? = nil
  ) -> DropItem {
    var all: JSONObject = ["kind": .string(kind.rawValue), "title": .string(title)]
    all.merge(fields)
    return .new(.random(), fields: all, mediaType: mediaType)
  }

  public static func card(_ title: String, fields: JSONObject = [:], mediaType: MediaType? = nil)
    -> DropItem
  {
    .new(.card, titled: title, fields: fields, mediaType: mediaType)
  }

  public static func list(_ title: String, fields: JSONObject = [:]) -> DropItem {
    .new(.list, titled: title, fields: fields)
  }
}
