extension String {
  /// The text with a visible stand-in for each character that a terminal would obey.
  package var harmless: String {
    guard unicodeScalars.contains(where: \.isObeyedByTerminals) else { return self }
    return String(
      UnicodeScalarView(unicodeScalars.map { $0.isObeyedByTerminals ? $0.standIn : $0 }))
  }

  /// The lines of the text, whichever line ends it has.
  package var lines: [String] {
    split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r" || $0 == "\r\n" }
      .map(String.init)
  }

  /// The lines to print, each harmless. Empty text has none.
  package var shownLines: [String] {
    isEmpty ? [] : lines.map { $0.map { $0 == "\t" ? "    " : String($0) }.joined().harmless }
  }
}

extension Unicode.Scalar {
  /// Controls, line separators, and the marks that reverse the text after them.
  package var isObeyedByTerminals: Bool {
    switch value {
    case 0..<0x20, 0x7F...0x9F, 0x2028...0x202E, 0x2066...0x2069: true
    default: false
    }
  }

  /// Unicode has a picture of each ASCII control, such as ␛.
  fileprivate var standIn: Unicode.Scalar {
    switch value {
    case 0..<0x20: Unicode.Scalar(0x2400 + value) ?? "\u{FFFD}"
    case 0x7F: "\u{2421}"
    default: "\u{FFFD}"
    }
  }
}
