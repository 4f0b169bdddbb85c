import LiftboardJSON

// The fields whose values are objects.

extension Field {
  static func customFields(_ sent: JSONObject, allowingNull: Bool = false) throws(JSONError)
    -> JSONObject
  {
    guard sent.count <= Limits.setMembers else {
      throw JSONError("must have at most \(Limits.setMembers) fields")
    }
    if let wrong = sent.first(where: {
      $0.value.string == nil && !(allowingNull && $0.value.isNull)
    }
    ) {
      throw JSONError("must be a string").inside(wrong.name)
    }
    return sent.withoutRepeats
  }

  /// It runs until `ends`. Without that it is paused, with `seconds` left.
  static func validatedTimer(_ sent: JSONObject) throws(JSONError) -> JSONObject {
    let seconds: Int = try sent.required("seconds")
    guard (0...86_400).contains(seconds) else {
      throw JSONError("must be 0 to 86400").inside("seconds")
    }
    var timer: JSONObject = ["seconds": .int(seconds)]
    if let ends: String = try sent.optional("ends") {
      guard case .instant = DueDate(ends) else {
        throw JSONError("must be an instant like 2027-03-01T09:30:00Z").inside("ends")
      }
      timer["ends"] = .string(ends)
    }
    return timer
  }

  /// Only its shape. The server knows the rules and the time zones.
  static func validatedRepeat(_ sent: JSONObject) throws(JSONError) -> JSONObject {
    var schedule = JSONObject()
    for name in ["rule", "start", "zone", "in"] {
      let text: String = try sent.required(name)
      guard (1...Limits.tokenBytes).contains(text.utf8.count) else {
        throw JSONError("must be 1 to \(Limits.tokenBytes) bytes long").inside(name)
      }
      schedule[name] = .string(text)
    }
    return schedule
  }
}
