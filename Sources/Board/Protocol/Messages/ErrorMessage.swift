import LiftboardCore
import LiftboardJSON

/// An `error`, over a socket or as the body of an HTTP response.
package struct ErrorMessage: Error, Equatable, Sendable {
  package struct Code: RawRepresentable, Hashable, Sendable, JSONReadable, JSONWritable {
    package let rawValue: String

    package init(rawValue: String) { self.rawValue = rawValue }

    package static let badMessage = Code(rawValue: "badMessage")
    package static let wrongKey = Code(rawValue: "wrongKey")
    package static let readOnly = Code(rawValue: "readOnly")
    package static let notAllowed = Code(rawValue: "notAllowed")
    package static let notFound = Code(rawValue: "notFound")
    package static let wrongMethod = Code(rawValue: "wrongMethod")
    package static let tooLarge = Code(rawValue: "tooLarge")
    package static let tooFast = Code(rawValue: "tooFast")
    package static let notStored = Code(rawValue: "notStored")
  }

  package let code: Code
  package let message: String
  /// The id of the op that it answers.
  package let id: String?

  package init(_ code: Code, _ message: String, id: String? = nil) {
    self.code = code
    self.message = message
    self.id = id
  }

  /// Reads what a client sent, or throws the `badMessage` that says what is wrong with it.
  package static func reading<Value: JSONReadable>(
    _ bytes: [UInt8], as type: Value.Type = Value.self
  ) throws(ErrorMessage) -> Value {
    var json: JSON?
    do throws(JSONError) {
      let parsed = try JSON(parsing: bytes)
      json = parsed
      // A mark takes two bytes at least, so most messages need no search.
      if bytes.count > Limits.letterMarks * 2, parsed.hasTooManyMarks {
        throw JSONError("has a letter with more than \(Limits.letterMarks) combining marks")
      }
      return try Value(json: parsed)
    } catch {
      let sent = json?.object ?? error.readSoFar
      throw ErrorMessage(.badMessage, error.description, id: sent["id"]?.string)
    }
  }
}

extension ErrorMessage: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    self.init(
      try object.required("code"), try object.required("message"), id: object["id"]?.string)
  }

  package func write(to writer: inout JSONWriter) {
    writer.object {
      $0.member("type", "error")
      $0.member("code", code)
      $0.member("message", message)
      $0.member("id", ifPresent: id)
    }
  }
}

extension JSON {
  fileprivate var hasTooManyMarks: Bool {
    switch self {
    case .string(let text):
      guard text.utf8.count > Limits.letterMarks * 2 else { return false }
      var run = 0
      return text.unicodeScalars.contains { scalar in
        run = scalar.isMark ? run + 1 : 0
        return run > Limits.letterMarks
      }
    case .array(let values): return values.contains(where: \.hasTooManyMarks)
    case .object(let members):
      return members.contains { JSON.string($0.name).hasTooManyMarks || $0.value.hasTooManyMarks }
    case .null, .bool, .int, .double: return false
    }
  }
}
