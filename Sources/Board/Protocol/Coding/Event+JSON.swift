import LiftboardCore
import LiftboardJSON

extension Author: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    self.init(
      peer: try object.required("peer"), name: try object.required("name"),
      account: try object.optional("account"))
  }

  package func write(to writer: inout JSONWriter) {
    writer.object {
      $0.member("peer", peer.rawValue)
      $0.member("name", name)
      $0.member("account", ifPresent: account)
    }
  }
}

extension Change: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    if let id: ItemID = try object.optional("put") {
      self = .put(id, fields: try object.required("fields"))
    } else if let ids: [ItemID] = try object.optional("place") {
      self = .place(ids, in: try object.required("in"), after: try object.optional("after"))
    } else {
      self = .remove(try object.required("remove"))
    }
  }

  package func write(to writer: inout JSONWriter) {
    writer.object {
      switch self {
      case .put(let id, let fields):
        $0.member("put", id)
        $0.member("fields", fields)
      case .place(let ids, let container, let after):
        $0.member("place", ids)
        $0.member("in", container.rawValue)
        $0.member("after", after)
      case .remove(let ids):
        $0.member("remove", ids)
      }
    }
  }
}

extension Event: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    self.init(
      seq: try object.required("seq"), op: try object.optional("op"), by: try object.required("by"),
      at: try object.required("at"), changes: try object.required("changes"),
      comment: try object.optional("comment"), editedComment: try object.optional("editedComment"))
  }

  package func write(to writer: inout JSONWriter) {
    writer.object {
      $0.member("seq", seq)
      $0.member("op", ifPresent: op)
      $0.member("by", by)
      $0.member("at", at)
      $0.member("changes", changes)
      if let comment { $0.member("comment", comment) }
      if let editedComment { $0.member("editedComment", editedComment) }
    }
  }
}
