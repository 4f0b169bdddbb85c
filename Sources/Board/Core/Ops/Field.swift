import LiftboardJSON

/// A field that clients may set, with the kinds that have it and the values that it takes.
package enum Field: String {
  case title
  case voteBudget, timer, showAuthors
  case limit, locked, template, accepts, unique, onEnter, onLeave, archiveAfter
  case description, done, due, labels, assignees, url, custom, cover, coverColor, votes, `repeat`
  case stack
  case color
  case query

  package var isSet: Bool { self == .labels || self == .assignees }

  /// Whether a list's `onEnter` and `onLeave` may change it.
  var canBeAnEffect: Bool { belongs(to: .card) && self != .cover && self != .repeat }

  package func belongs(to kind: Item.Kind) -> Bool {
    switch self {
    case .title: [.board, .list, .card, .placeholder, .label, .person, .view].contains(kind)
    case .voteBudget, .timer, .showAuthors: kind == .board
    case .limit, .locked, .template, .accepts, .unique, .onEnter, .onLeave, .archiveAfter:
      kind == .list
    case .description, .done, .due, .labels, .assignees, .url, .custom, .cover, .coverColor, .votes,
      .repeat:
      kind == .card
    case .stack: kind == .card || kind == .board
    case .query: kind == .view
    case .color: kind == .label || kind == .person
    }
  }

  package static func validated(named name: String, _ value: JSON) throws(JSONError) -> JSON {
    guard let field = Field(rawValue: name) else {
      throw JSONError("is not a field that a client can set")
    }
    return try field.validated(value)
  }

  /// The value as it is to be stored.
  package func validated(_ value: JSON) throws(JSONError) -> JSON {
    if value.isNull { return value }
    switch self {
    case .title, .url, .cover, .query:
      try Self.checkLine(String(json: value))
    case .description:
      guard try String(json: value).utf8.count <= Limits.descriptionBytes else {
        throw JSONError("must be at most \(Limits.descriptionBytes >> 10) KB")
      }
    case .color, .coverColor:
      guard try String(json: value).utf8.count <= Limits.tokenBytes else {
        throw JSONError("must be a colour's name, such as green")
      }
    case .locked, .template, .unique, .done, .stack, .showAuthors:
      _ = try Bool(json: value)
    case .limit:
      guard let limit = value.int, limit >= 0 else {
        throw JSONError("must be a whole number, 0 or more")
      }
      return .int(limit)
    case .voteBudget:
      return try Self.number(value, upTo: Limits.voteBudget)
    case .archiveAfter:
      return try Self.number(value, upTo: Limits.daysAhead)
    case .votes:
      throw JSONError("change by a `vote`, and an edit can only clear them")
    case .onEnter, .onLeave:
      return try Patch.validatedEffects(value)
    case .timer:
      return .object(try Self.validatedTimer(JSONObject(json: value)))
    case .repeat:
      return .object(try Self.validatedRepeat(JSONObject(json: value)))
    case .due:
      guard DueDate.isValid(try String(json: value)) else {
        throw JSONError("must be a date like 2027-03-01, or an instant like 2027-03-01T09:30:00Z")
      }
    case .accepts:
      return try Self.set(value, of: "media types") { MediaType(rawValue: $0).isWellFormed }
    case .labels, .assignees:
      return try Self.validatedIDs(value)
    case .custom:
      return .object(try Self.customFields(JSONObject(json: value)))
    }
    return value
  }

  package static func validatedIDs(_ value: JSON) throws(JSONError) -> JSON {
    try set(value, of: "ids") { ItemID(rawValue: $0).isWellFormed }
  }

  /// Counts code points, since one grapheme can be of any length.
  package static func checkLine(_ text: String) throws(JSONError) {
    let limit = Limits.titleCharacters
    guard text.utf8.count <= limit || text.unicodeScalars.count <= limit else {
      throw JSONError("must be at most \(limit) characters")
    }
  }

  private static func set(
    _ value: JSON, of what: String, where isValid: (String) -> Bool
  ) throws(JSONError) -> JSON {
    let members = try [String](json: value)
    guard members.count <= Limits.setMembers, members.allSatisfy(isValid) else {
      throw JSONError("must be at most \(Limits.setMembers) \(what)")
    }
    var seen = Set<String>(minimumCapacity: members.count)
    let unique = members.filter { seen.insert($0).inserted }
    return unique.count == members.count ? value : .array(unique.map(JSON.string))
  }

  private static func number(_ value: JSON, upTo limit: Int) throws(JSONError) -> JSON {
    guard let number = value.int, (1...limit).contains(number) else {
      throw JSONError("must be a whole number from 1 to \(limit)")
    }
    return .int(number)
  }
}
