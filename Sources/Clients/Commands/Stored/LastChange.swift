import LiftboardJSON

/// The ops of the latest command that changed a board. Only their own client can undo them.
struct LastChange: Equatable {
  let client: String
  let ops: [String]
  /// Whether the ops are an undo, so that undoing them is a redo.
  var isUndo = false
}

extension LastChange: JSONReadable, JSONWritable {
  init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    self.init(
      client: try object.required("client"), ops: try object.required("ops"),
      isUndo: try object.required("isUndo"))
  }

  func write(to writer: inout JSONWriter) {
    writer.object {
      $0.member("client", client)
      $0.member("ops", ops)
      $0.member("isUndo", isUndo)
    }
  }
}
