import LiftboardCoordinator
import LiftboardCore
import LiftboardJSON
import LiftboardProtocol

extension Reversal: JSONReadable, JSONWritable {
  /// Old values are not validated, since a later release may have narrower limits.
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    if let items: [ItemID] = try object.optional("moveBack") {
      self = .moveBack(items, to: try object.required("to"))
    } else if let item: ItemID = try object.optional("unmake") {
      self = .unmake(item)
    } else if let id: Int = try object.optional("uncomment") {
      self = .uncomment(try object.required("item"), id: id)
    } else {
      self = .revert(
        Edit(
          try object.required("item"), fields: try object.optional("fields") ?? [:],
          add: try object.optional("add") ?? [:], remove: try object.optional("remove") ?? [:]))
    }
  }

  package func write(to writer: inout JSONWriter) {
    writer.object {
      switch self {
      case .moveBack(let items, let destination):
        $0.member("moveBack", items)
        $0.member("to", destination)
      case .unmake(let item):
        $0.member("unmake", item)
      case .uncomment(let card, let id):
        $0.member("uncomment", id)
        $0.member("item", card)
      case .revert(let edit):
        edit.writeMembers(to: &$0)
      }
    }
  }
}
