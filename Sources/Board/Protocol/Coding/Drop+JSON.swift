import LiftboardCore
import LiftboardJSON

extension Destination: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    // An explicit `"after": null` is the top, which is not the same as no `after`.
    let after: Anchor? =
      try object.optional("after").map(Anchor.item) ?? (object.has("after") ? .top : nil)
    self.init(
      in: try object.required("in"), after: after, before: try object.optional("before"),
      index: try object.optional("index"))
  }

  package func write(to writer: inout JSONWriter) {
    writer.object {
      $0.member("in", container.rawValue)
      switch after {
      case .top: $0.member("after", JSON.null)
      case .item(let id): $0.member("after", id.rawValue)
      case nil: break
      }
      $0.member("before", ifPresent: before?.rawValue)
      if let index { $0.member("index", index) }
    }
  }
}

extension DropItem: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    switch (object.has("move"), object.has("copy"), object.has("new"), object.has("promise")) {
    case (true, false, false, false):
      let lifted = try object.optional("lifted", as: Count.self)
      self = .move(try object.required("move"), lifted: lifted?.value)
    case (false, true, false, false):
      self = .copy(try object.required("copy"), as: try object.newID("as"))
    case (false, false, true, false):
      self = .new(
        try object.newID("new"), fields: try object.required("fields", as: NewFields.self).fields,
        mediaType: try object.optional("mediaType"))
    case (false, false, false, true):
      self = .promise(try object.newID("promise"), try FilePromise(object))
    default:
      throw JSONError("must have exactly one of `move`, `copy`, `new` and `promise`")
    }
  }

  package func write(to writer: inout JSONWriter) {
    writer.object {
      switch self {
      case .move(let id, let lifted):
        $0.member("move", id)
        $0.member("lifted", ifPresent: lifted)
      case .copy(let source, let id):
        $0.member("copy", source)
        $0.member("as", id)
      case .new(let id, let fields, let mediaType):
        $0.member("new", id)
        $0.member("fields", fields)
        $0.member("mediaType", ifPresent: mediaType)
      case .promise(let id, let file):
        $0.member("promise", id)
        $0.member("name", file.name)
        $0.member("mediaType", file.mediaType)
        $0.member("size", file.size)
        if file.isCover { $0.member("cover", true) }
      }
    }
  }
}

extension FilePromise {
  fileprivate init(_ object: JSONObject) throws(JSONError) {
    self.init(
      name: try object.required("name"), mediaType: try object.optional("mediaType") ?? .unknown,
      size: try object.required("size", as: Count.self).value,
      isCover: try object.optional("cover") ?? false)
    do { try Field.checkLine(name) } catch { throw error.inside("name") }
  }
}

extension JSONObject {
  fileprivate func newID(_ name: String) throws(JSONError) -> ItemID {
    let id: ItemID = try required(name)
    guard !id.isFurtherRoot else { throw JSONError("must not begin with $").inside(name) }
    return id
  }
}
