import LiftboardHTTP

extension RequestHead {
  /// The key of `Authorization: Bearer KEY`.
  var bearerKey: String? {
    let words = headers["Authorization"]?.split(separator: " ") ?? []
    return words.count == 2 && words[0].lowercased() == "bearer" ? String(words[1]) : nil
  }
}
