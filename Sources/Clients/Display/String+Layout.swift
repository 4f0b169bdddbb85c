extension StringProtocol {
  /// How many columns of a terminal this takes.
  package var columns: Int { reduce(0) { $0 + $1.columns } }

  /// As much of the start as fits.
  func prefix(columns limit: Int) -> SubSequence {
    var used = 0
    return prefix { character in
      used += character.columns
      return used <= limit
    }
  }
}

extension String {
  /// The text, made harmless, and cut short with an ellipsis if it does not fit.
  package func fitted(to width: Int) -> String {
    let text = harmless
    guard text.prefix(columns: width).endIndex < text.endIndex else { return text }
    return width > 0 ? text.prefix(columns: width - 1) + "…" : ""
  }

  package func padded(to width: Int) -> String {
    self + String(repeating: " ", count: Swift.max(width - columns, 0))
  }

  /// The text, made harmless, in lines that break at spaces where they can.
  package func wrapped(to width: Int, maxLines: Int = .max) -> [String] {
    var lines: [String] = []
    var rest = harmless[...]
    while lines.count + 1 < maxLines {
      var line = rest.prefix(columns: Swift.max(width, 2))
      if line.isEmpty { line = rest.prefix(1) }
      guard line.endIndex < rest.endIndex else { break }
      if let space = rest[...line.endIndex].lastIndex(of: " "), space > rest.startIndex {
        line = rest[..<space]
      }
      lines.append(String(line))
      rest = rest[line.endIndex...].drop { $0 == " " }
    }
    return rest.isEmpty && !lines.isEmpty ? lines : lines + [String(rest).fitted(to: width)]
  }
}
