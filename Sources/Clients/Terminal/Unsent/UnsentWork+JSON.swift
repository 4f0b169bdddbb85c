import LiftboardCore
import LiftboardJSON
import LiftboardProtocol

extension UnsentWork: JSONReadable, JSONWritable {
  init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    self.init(drafts: try object.required("drafts"), editing: try object.optional("editing"))
    for entry in try object.required("ops", as: [JSONObject].self) {
      let draft: Draft? = try entry.optional("draft")
      // An op that breaks a limit cannot be read, here or by the server. Its text is still kept.
      guard let op: Op = try? entry.required("op") else {
        if let draft { drafts.append(draft) }
        continue
      }
      ops.append(
        PendingOp(
          op: op, client: try entry.required("client"), madeAt: try entry.required("madeAt"),
          draft: draft))
    }
    for entry in try object.required("uploads", as: [JSONObject].self) {
      uploads.append(
        Upload(
          placeholder: try entry.required("placeholder"), path: try entry.required("path"),
          size: try entry.required("size")))
    }
  }

  func write(to writer: inout JSONWriter) {
    writer.object {
      $0.member("ops", ops)
      $0.member("uploads", uploads)
      $0.member("drafts", drafts)
      $0.member("editing", ifPresent: editing)
    }
  }
}

extension UnsentWork.PendingOp: JSONWritable {
  func write(to writer: inout JSONWriter) {
    writer.object {
      $0.member("op", op)
      $0.member("client", client)
      $0.member("madeAt", madeAt)
      $0.member("draft", ifPresent: draft)
    }
  }
}

extension UnsentWork.Upload: JSONWritable {
  func write(to writer: inout JSONWriter) {
    writer.object {
      $0.member("placeholder", placeholder)
      $0.member("path", path)
      $0.member("size", size)
    }
  }
}

extension Draft: JSONReadable, JSONWritable {
  init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    let items: [ItemID] = try object.required("items")
    let purpose: TextPurpose =
      switch (try object.required("purpose", as: String.self), items.first) {
      case ("newCard", let id?): .newCard(in: id)
      case ("newList", _): .newList
      case ("title", let id?): .title(of: id)
      case ("description", let id?): .description(of: id)
      case ("due", _): .due(of: items)
      case ("limit", let id?): .limit(of: id)
      case ("customField", let id?): .customField(try object.required("field"), of: id)
      case ("comment", let id?): .comment(on: id)
      default: throw JSONError("is not a known purpose").inside("purpose")
      }
    self.init(
      purpose: purpose, text: try object.required("text"),
      original: try object.required("original"),
      base: try object.required("base"), editorFolder: try object.optional("editorFolder"))
  }

  func write(to writer: inout JSONWriter) {
    writer.object {
      $0.member("purpose", purpose.storedName)
      $0.member("items", purpose.items)
      if case .customField(let name, _) = purpose { $0.member("field", name) }
      $0.member("text", text)
      $0.member("original", original)
      $0.member("base", base)
      $0.member("editorFolder", ifPresent: editorFolder)
    }
  }
}

extension TextPurpose {
  fileprivate var storedName: String {
    switch self {
    case .newCard: "newCard"
    case .newList: "newList"
    case .title: "title"
    case .description: "description"
    case .due: "due"
    case .limit: "limit"
    case .customField: "customField"
    case .comment: "comment"
    case .deletingBoard: "deletingBoard"
    case .filter: "filter"
    }
  }
}
