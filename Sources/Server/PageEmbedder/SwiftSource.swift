import Foundation

/// Declares `embeddedFiles`, in which each file is a string with one scalar for each byte. The
/// compiler takes minutes over array literals of the same size.
func swiftSource(embedding files: [String: Data]) -> String {
  let entries = files.sorted { $0.key < $1.key }.map { path, bytes in
    "  \(path.debugDescription): \(stringLiteral(bytes)),\n"
  }
  return "let embeddedFiles: [String: String] = [\n\(entries.joined())]\n"
}

private func stringLiteral(_ bytes: Data) -> String {
  let scalars = bytes.map { byte in
    (0x20..<0x7F).contains(byte) && !#""\"#.utf8.contains(byte)
      ? String(Unicode.Scalar(byte)) : "\\u{\(String(byte, radix: 16))}"
  }
  return "\"\(scalars.joined())\""
}
