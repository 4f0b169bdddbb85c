import LiftboardHTTP
import LiftboardQuery

extension String {
  /// The files that this names, if that is all it does. Dropping files on a terminal pastes their
  /// paths: quoted, with backslashes, or as `file:` URLs, as each terminal sees fit.
  func pastedPaths(home: String?, isFile: (String) -> Bool) -> [String]? {
    func file(named word: String) -> String? {
      var path: String? = word
      if word.hasPrefix("file://") {
        path = String(percentDecoding: word.dropFirst(7).drop { $0 != "/" }.utf8)
      } else if word.hasPrefix("~/"), let home {
        path = home + word.dropFirst()
      }
      // A bare word is text, even if the current folder has a file of that name.
      guard let path, ["/", "./", "../"].contains(where: path.hasPrefix), !path.utf8.contains(0)
      else { return nil }
      return isFile(path) ? path : nil
    }
    for words in [lines.map(\.trimmed).filter { !$0.isEmpty }, shellWords] where !words.isEmpty {
      let paths = words.map(file).prefix { $0 != nil }.compactMap(\.self)
      if paths.count == words.count { return paths }
    }
    return nil
  }

  private var shellWords: [String] {
    var words = [""]
    var quote: Unicode.Scalar?
    var rest = unicodeScalars[...]
    while let scalar = rest.popFirst() {
      if scalar == quote {
        quote = nil
      } else if quote == nil, scalar == "'" || scalar == "\"" {
        quote = scalar
      } else if quote == nil, " \t\r\n".unicodeScalars.contains(scalar) {
        words.append("")
      } else {
        let literal = scalar == "\\" && quote != "'" ? rest.popFirst() : scalar
        words[words.count - 1].unicodeScalars.append(literal ?? scalar)
      }
    }
    return words.filter { !$0.isEmpty }
  }
}
