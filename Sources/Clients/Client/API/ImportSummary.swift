import LiftboardJSON

/// Which number comes first in a date such as 03/04/2027.
public enum DateOrder: String, CaseIterable, Sendable {
  case dayFirst = "day-first"
  case monthFirst = "month-first"
}

/// What an import brought in, and what it could not.
public struct ImportSummary: Sendable {
  public let format: String
  public let title: String
  /// How many there were of each thing, such as `cards`.
  public let counts: [(name: String, count: Int)]
  /// Sentences for a person.
  public let notes: [String]
  /// Whether some dates could be read either way, and were read month-first.
  public let hasAmbiguousDates: Bool
  /// The report as the server sent it.
  public let json: JSON
}

extension ImportSummary: JSONReadable {
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    self.init(
      format: try object.required("format"), title: try object.required("title"),
      counts: try object.required("counts", as: JSONObject.self).map { ($0, $1.int ?? 0) },
      notes: try object.optional("notes") ?? [],
      hasAmbiguousDates: object["ambiguousDates"]?.object != nil, json: json)
  }
}
