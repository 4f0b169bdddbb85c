import LiftboardJSON

extension Item {
  /// About how long its fields are as JSON.
  package var textBytes: Int { fields.textBytes }
}

extension JSONObject {
  fileprivate var textBytes: Int { reduce(0) { $0 + $1.name.utf8.count + $1.value.textBytes } }
}

extension JSON {
  fileprivate var textBytes: Int {
    switch self {
    case .string(let text): text.utf8.count + 2
    case .array(let values): values.reduce(2) { $0 + $1.textBytes }
    case .object(let members): members.textBytes + 2
    case .null, .bool, .int, .double: 8
    }
  }
}
