// Usage: PageEmbedder OUTPUT FOLDER PATH...
//
// Each file becomes a string literal with one scalar for each byte. The compiler takes minutes over
// an array literal of the same size.
import Foundation

func literal(_ bytes: some Sequence<UInt8>) -> String {
  let scalars = bytes.map { byte in
    (0x20..<0x7F).contains(byte) && !#""\"#.utf8.contains(byte)
      ? String(Unicode.Scalar(byte)) : "\\u{\(String(byte, radix: 16))}"
  }
  return "\"\(scalars.joined())\""
}

let (output, folder) = (CommandLine.arguments[1], URL(filePath: CommandLine.arguments[2]))
let entries = try CommandLine.arguments.dropFirst(3).map { path in
  "  \(path.debugDescription): \(literal(try Data(contentsOf: folder.appending(path: path)))),\n"
}
try "let embeddedFiles: [String: String] = [\n\(entries.joined())]\n"
  .write(toFile: output, atomically: true, encoding: .utf8)
