import LiftboardHTTP

extension Headers {
  /// What the client sets itself.
  private static let reserved = [
    "Accept-Encoding", "Authorization", "Connection", "Content-Length", "Host", "Transfer-Encoding",
    "Upgrade",
  ]

  /// Checks ``ClientOptions/headers``. An error never quotes one, since it may be a secret.
  init(extra: [String: String]) throws(ClientError) {
    self.init()
    for (name, value) in extra.sorted(by: <) {
      guard !name.isEmpty,
        name.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || "-_".contains($0)) }),
        value.utf8.allSatisfy({ (0x20..<0x7F).contains($0) })
      else {
        throw ClientError(
          .invalid,
          "A header has a name of letters, digits, - and _, and a value in printable ASCII.")
      }
      if let own = Self.reserved.first(where: name.equalsIgnoringCase) {
        throw ClientError(.invalid, "The client sets the header \(own) itself.")
      }
      add(name, value)
    }
  }
}
