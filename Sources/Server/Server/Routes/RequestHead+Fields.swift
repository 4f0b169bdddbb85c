import LiftboardHTTP

extension RequestHead {
  /// The key of `Authorization: Bearer KEY`.
  var bearerKey: String? {
    let words = headers["Authorization"]?.split(separator: " ") ?? []
    return words.count == 2 && words[0].lowercased() == "bearer" ? String(words[1]) : nil
  }

  var acceptsGzip: Bool { headers.list("Accept-Encoding").contains("gzip") }

  func hasCopy(tagged tag: String) -> Bool {
    headers["If-None-Match"]?.trimmedParts(separatedBy: ",").contains(tag) ?? false
  }
}
