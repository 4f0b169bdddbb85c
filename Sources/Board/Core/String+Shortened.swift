extension String {
  /// A title cut short enough for a sentence.
  package var shortened: String {
    guard utf8.count > 60 else { return self }
    let start = String(unicodeScalars.prefix(200)).prefix(60)
    return start.utf8.count < utf8.count ? start + "…" : self
  }
}
