package protocol JSONReadable {
  init(json: JSON) throws(JSONError)
}

extension JSONReadable {
  package init(decoding bytes: [UInt8]) throws(JSONError) {
    try self.init(json: JSON(parsing: bytes))
  }
}

extension JSONReadable where Self: RawRepresentable, RawValue == String {
  package init(json: JSON) throws(JSONError) {
    guard let value = Self(rawValue: try String(json: json)) else {
      throw JSONError("is not a known value")
    }
    self = value
  }
}

extension JSONObject {
  /// The member called `name`, or nil if it is absent or `null`.
  package func optional<Value: JSONReadable>(
    _ name: String, as type: Value.Type = Value.self
  ) throws(JSONError) -> Value? {
    guard let json = self[name], !json.isNull else { return nil }
    do { return try Value(json: json) } catch { throw error.inside(name) }
  }

  package func required<Value: JSONReadable>(
    _ name: String, as type: Value.Type = Value.self
  ) throws(JSONError) -> Value {
    guard let json = self[name], !json.isNull else { throw JSONError("is missing").inside(name) }
    do { return try Value(json: json) } catch { throw error.inside(name) }
  }
}

extension JSON: JSONReadable {
  package init(json: JSON) { self = json }
}

extension JSONObject: JSONReadable {
  package init(json: JSON) throws(JSONError) {
    guard let value = json.object else { throw JSONError("must be an object") }
    self = value
  }
}

extension String: JSONReadable {
  package init(json: JSON) throws(JSONError) {
    guard let value = json.string else { throw JSONError("must be a string") }
    self = value
  }
}

extension Int: JSONReadable {
  package init(json: JSON) throws(JSONError) {
    guard let value = json.int else { throw JSONError("must be a whole number of 64 bits") }
    self = value
  }
}

extension Bool: JSONReadable {
  package init(json: JSON) throws(JSONError) {
    guard let value = json.bool else { throw JSONError("must be true or false") }
    self = value
  }
}

extension Optional: JSONReadable where Wrapped: JSONReadable {
  package init(json: JSON) throws(JSONError) {
    self = json.isNull ? nil : try Wrapped(json: json)
  }
}

extension Array: JSONReadable where Element: JSONReadable {
  package init(json: JSON) throws(JSONError) {
    guard let elements = json.array else { throw JSONError("must be an array") }
    self = []
    reserveCapacity(elements.count)
    for element in elements {
      do { append(try Element(json: element)) } catch { throw error.inside(String(count)) }
    }
  }
}

extension Dictionary: JSONReadable where Key: JSONReadable, Value: JSONReadable {
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    self.init(minimumCapacity: object.count)
    for (name, value) in object {
      do {
        updateValue(try Value(json: value), forKey: try Key(json: .string(name)))
      } catch {
        throw error.inside(name)
      }
    }
  }
}
