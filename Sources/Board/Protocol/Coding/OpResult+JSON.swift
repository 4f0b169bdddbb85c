import LiftboardCore
import LiftboardJSON

extension Refusal: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    self.init(
      try object.required("reason"), try object.required("message"),
      key: try object.optional("key"), args: try object.optional("args") ?? [:],
      by: try object.optional("by"))
    item = try object.optional("item")
    copyID = try object.optional("as")
  }

  package func write(to writer: inout JSONWriter) {
    writer.object {
      $0.member("item", item)
      $0.member("as", ifPresent: copyID)
      $0.member("reason", reason)
      $0.member("message", message)
      if let key {
        $0.member("key", key)
        $0.member("args", args)
      }
      $0.member("by", ifPresent: by)
    }
  }
}

extension OpResult: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    self.init(
      id: try object.required("id"), status: try object.required("status"),
      seq: try object.required("seq"), refusals: try object.required("refusals"))
    warnings = try object.optional("warnings") ?? []
  }

  package func write(to writer: inout JSONWriter) {
    writer.object {
      $0.member("type", "result")
      $0.member("id", id)
      $0.member("status", status)
      $0.member("seq", seq)
      $0.member("refusals", refusals)
      if !warnings.isEmpty { $0.member("warnings", warnings) }
    }
  }
}

extension OpResult.Warning: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    self.init(reason: try object.required("reason"), message: try object.required("message"))
  }

  package func write(to writer: inout JSONWriter) {
    writer.object {
      $0.member("reason", reason)
      $0.member("message", message)
    }
  }
}

extension Proposal: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    self.init(
      try object.required("operation"), try object.required("intent"),
      refusals: try object.required("refusals"), effects: object.storedPatch("effects"))
  }

  package func write(to writer: inout JSONWriter) {
    writer.object {
      $0.member("operation", operation)
      $0.member("intent", intent)
      $0.member("refusals", refusals)
      $0.member("effects", ifPresent: effects)
    }
  }
}
