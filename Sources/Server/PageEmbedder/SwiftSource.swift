import Foundation

/// Declares `embeddedFiles` and their `embeddedDigest`. Each file is a string with one scalar for each
/// byte, since the compiler takes minutes over array literals of the same size.
func swiftSource(embedding files: [String: Data]) -> String {
  let entries = files.sorted { $0.key < $1.key }.map { path, bytes in
    "  \(path.debugDescription): \(stringLiteral(bytes)),\n"
  }.joined()
  return """
    let embeddedFiles: [String: String] = [\n\(entries)]
    let embeddedDigest = "\(digest(of: entries))"

    """
}

/// FNV-1a, which is enough to tell one build's page from another's.
private func digest(of text: String) -> String {
  let hash = text.utf8.reduce(0xCBF2_9CE4_8422_2325 as UInt64) {
    ($0 ^ UInt64($1)) &* 0x100_0000_01B3
  }
  return String(hash, radix: 36)
}

private func stringLiteral(_ bytes: Data) -> String {
  let scalars = bytes.map { byte in
    (0x20..<0x7F).contains(byte) && !#""\"#.utf8.contains(byte)
      ? String(Unicode.Scalar(byte)) : "\\u{\(String(byte, radix: 16))}"
  }
  return "\"\(scalars.joined())\""
}
