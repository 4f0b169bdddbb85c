import LiftboardHTTP

extension RequestHead {
  /// Whether the query has this name, with or without a value.
  func hasFlag(_ name: String) -> Bool {
    query(name) != nil
      || target.split { $0 == "?" || $0 == "&" }.dropFirst().contains { $0 == name }
  }

  /// The key of `Authorization: Bearer KEY`.
  var bearerKey: String? {
    let words = headers["Authorization"]?.split(separator: " ") ?? []
    return words.count == 2 && words[0].lowercased() == "bearer" ? String(words[1]) : nil
  }
}
