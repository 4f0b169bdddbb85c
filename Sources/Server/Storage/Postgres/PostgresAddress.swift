import CPostgres

/// A `postgresql://` URL, as libpq reads it. Its description has no password.
package struct PostgresAddress: Sendable, CustomStringConvertible {
  /// libpq's keywords, and the values that the URL gives them.
  let options: [String: String]

  /// Nil unless it is well formed. libpq's own complaint would quote the password.
  package init?(_ url: String) {
    guard let scheme = ["postgresql://", "postgres://"].first(where: url.hasPrefix) else {
      return nil
    }
    // Part of a password with a bare `@` or `/` would be taken for the host, which errors name.
    let place = url.dropFirst(scheme.count).drop { !"@/".contains($0) }.dropFirst()
    guard !place.prefix(while: { $0 != "?" }).contains("@"), let list = PQconninfoParse(url, nil)
    else { return nil }
    defer { PQconninfoFree(list) }
    var (options, option) = ([String: String](), list)
    while let keyword = option.pointee.keyword {
      options[String(cString: keyword)] = option.pointee.val.map { String(cString: $0) }
      option += 1
    }
    self.options = options
  }

  package var description: String {
    let place = [options["host"], options["port"]].compactMap { $0 }.joined(separator: ":")
    return "postgresql://\(place)/\(options["dbname"] ?? "")"
  }
}
