/// Header fields in their order. Names are compared without regard to case.
package struct Headers: Equatable, Sendable {
  package struct Field: Equatable, Sendable {
    package let name: String
    package let value: String
  }

  package private(set) var fields: [Field] = []

  package init() {}

  /// The field's value. Repeated fields are joined with commas (RFC 9110 §5.3).
  package subscript(name: String) -> String? {
    get {
      let values = values(of: name)
      return values.isEmpty ? nil : values.joined(separator: ", ")
    }
    set {
      fields.removeAll { $0.name.equalsIgnoringCase(name) }
      if let newValue { add(name, newValue) }
    }
  }

  package mutating func add(_ name: String, _ value: String) {
    fields.append(Field(name: name, value: value))
  }

  package func values(of name: String) -> [String] {
    fields.filter { $0.name.equalsIgnoringCase(name) }.map(\.value)
  }

  /// The members of a field that is a comma-separated list, in lower case.
  package func list(_ name: String) -> [String] {
    self[name]?.lowercased().trimmedParts(separatedBy: ",") ?? []
  }

  /// The lines of the fields and the empty line that ends them. A control character in a value
  /// becomes a space, so no value can start another field.
  func write(to bytes: inout [UInt8]) {
    for field in fields {
      bytes += field.name.utf8
      bytes += ": ".utf8
      bytes += field.value.utf8.lazy.map { $0 < 0x20 || $0 == 0x7F ? 0x20 : $0 }
      bytes += "\r\n".utf8
    }
    bytes += "\r\n".utf8
  }
}

extension Headers: ExpressibleByDictionaryLiteral {
  package init(dictionaryLiteral fields: (String, String)...) {
    self.fields = fields.map(Field.init)
  }
}
