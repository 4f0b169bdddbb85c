extension String {
  /// A title in quotes, cut short enough for a sentence.
  package var quoted: String {
    let start = String(unicodeScalars.prefix(200)).prefix(60)
    return "“\(isEmpty ? "Untitled" : start)\(start.utf8.count < utf8.count ? "…" : "")”"
  }
}
