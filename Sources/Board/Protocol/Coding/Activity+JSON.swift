import LiftboardCore
import LiftboardJSON

extension Activity: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    self.init(
      seq: try object.required("seq"), at: try object.required("at"),
      name: try object.required("name"), account: try object.optional("account"),
      text: try object.required("text"),
      key: try object.optional("key"), args: try object.optional("args") ?? [:],
      items: try object.required("items"))
  }

  package func write(to writer: inout JSONWriter) {
    writer.object {
      $0.member("seq", seq)
      $0.member("at", at)
      $0.member("name", name)
      $0.member("account", ifPresent: account)
      $0.member("text", text)
      if let key {
        $0.member("key", key)
        $0.member("args", args)
      }
      $0.member("items", items)
    }
  }
}
