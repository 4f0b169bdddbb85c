import LiftboardJSON

extension Item {
  /// About how long its fields are as JSON.
  package var textBytes: Int { fields.textBytes }

  /// Merges `patch` into its fields, and returns by how much ``textBytes`` grew. It measures only
  /// the fields that change.
  package mutating func merge(_ patch: JSONObject) -> Int {
    let measuresAll = fields.isEmpty || patch.count > 16
    func measure(_ fields: JSONObject) -> Int {
      fields.reduce(0) { measuresAll || patch[$1.name] != nil ? $0 + memberBytes($1) : $0 }
    }
    let before = measure(fields)
    fields.merge(patch)
    return measure(fields) - before
  }
}

private func memberBytes(_ member: JSONObject.Member) -> Int {
  member.name.utf8.count + member.value.textBytes
}

extension JSONObject {
  package var textBytes: Int { reduce(0) { $0 + memberBytes($1) } }
}

extension JSON {
  /// About how long it is as JSON.
  package var textBytes: Int {
    switch self {
    case .string(let text): text.utf8.count + 2
    case .array(let values): values.reduce(2) { $0 + $1.textBytes }
    case .object(let members): members.textBytes + 2
    case .null, .bool, .int, .double: 8
    }
  }
}
