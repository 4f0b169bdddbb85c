import LiftboardCoordinator
import LiftboardCore
import LiftboardJSON
import LiftboardProtocol

extension Reversal: JSONReadable, JSONWritable {
  /// Old values are not validated, since a later release may have narrower limits.
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    if let items: [ItemID] = try object.optional("moveBack") {
      let patches = try object.optional("restoring", as: [ItemID: JSONObject].self) ?? [:]
      self = .moveBack(
        items, to: try object.optional("to"), restoring: patches.mapValues(Patch.init(stored:)))
    } else if object["person"] != nil {
      self = .vote(try Vote(object))
    } else if let item: ItemID = try object.optional("unmake") {
      self = .unmake(item)
    } else if let id: Int = try object.optional("uncomment") {
      self = .uncomment(try object.required("item"), id: id)
    } else {
      self = .revert(try object.required("item"), Patch(stored: object))
    }
  }

  package func write(to writer: inout JSONWriter) {
    writer.object {
      switch self {
      case .moveBack(let items, let destination, let patches):
        $0.member("moveBack", items)
        $0.member("to", ifPresent: destination)
        if !patches.isEmpty { $0.member("restoring", patches) }
      case .vote(let vote):
        vote.writeMembers(to: &$0)
      case .unmake(let item):
        $0.member("unmake", item)
      case .uncomment(let card, let id):
        $0.member("uncomment", id)
        $0.member("item", card)
      case .revert(let item, let patch):
        $0.member("item", item)
        patch.writeMembers(to: &$0)
      }
    }
  }
}
