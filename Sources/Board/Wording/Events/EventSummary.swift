import LiftboardCore
import LiftboardJSON

/// All that it takes to put an event into words. Its JSON is under 1 KB, however large the event.
package struct EventSummary: Equatable, Sendable {
  /// The ids of the ops that move cards to another board begin with this.
  package static let transferPrefix = "transfer-"
  static let maximumItems = 10
  static let maximumBytes = 1000

  package let seq: Int
  /// An RFC 3339 instant.
  package let at: String
  package let name: String
  let account: String?
  /// The first few of the items that the event is about.
  package internal(set) var items: [ItemID] = []
  /// How many items it is about.
  var count = 0
  var sentence = ActivitySentence.changedBoard
  var isUndo = false
  var from: ItemID?
  var to: ItemID?
  var oldTitle: String?
  var newTitle: String?
  var date: String?
  /// The label or the person that an edit gave or took.
  var tag: ItemID?
}

extension EventSummary: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    guard let sentence = ActivitySentence(name: try object.required("sentence")) else {
      throw JSONError("is not a known sentence").inside("sentence")
    }
    self.init(
      seq: try object.required("seq"), at: try object.required("at"),
      name: try object.required("name"), account: try object.optional("account"),
      items: try object.required("items", as: [String].self).map(ItemID.init(rawValue:)),
      count: try object.required("count"), sentence: sentence,
      isUndo: try object.optional("undo") ?? false,
      from: try object.optional("from").map(ItemID.init(rawValue:)),
      to: try object.optional("to").map(ItemID.init(rawValue:)),
      oldTitle: try object.optional("old"), newTitle: try object.optional("new"),
      date: try object.optional("date"),
      tag: try object.optional("tag").map(ItemID.init(rawValue:)))
  }

  package func write(to writer: inout JSONWriter) {
    writer.object {
      $0.member("seq", seq)
      $0.member("at", at)
      $0.member("name", name)
      $0.member("account", ifPresent: account)
      $0.member("sentence", sentence.name)
      $0.member("items", items.map(\.rawValue))
      $0.member("count", count)
      if isUndo { $0.member("undo", true) }
      $0.member("from", ifPresent: from?.rawValue)
      $0.member("to", ifPresent: to?.rawValue)
      $0.member("old", ifPresent: oldTitle)
      $0.member("new", ifPresent: newTitle)
      $0.member("date", ifPresent: date)
      $0.member("tag", ifPresent: tag?.rawValue)
    }
  }
}
