// Usage: PageEmbedder [--esbuild PROGRAM] OUTPUT FOLDER PATH...
//
// Writes the files at those paths in FOLDER to OUTPUT as Swift source. With esbuild, it bundles
// them first.
import Foundation

var arguments = CommandLine.arguments.dropFirst()
var esbuild: URL?
if arguments.first == "--esbuild" {
  arguments.removeFirst()
  esbuild = URL(filePath: arguments.removeFirst())
}
let output = URL(filePath: arguments.removeFirst())
let folder = URL(filePath: arguments.removeFirst())

do {
  var files: [String: Data] = [:]
  for path in arguments { files[path] = try Data(contentsOf: folder.appending(path: path)) }
  if let esbuild {
    let scratch = output.deletingLastPathComponent().appending(path: "bundled")
    files = try Bundler(esbuild: esbuild, scratch: scratch).bundle(files)
  }
  try swiftSource(embedding: files).write(to: output, atomically: true, encoding: .utf8)
} catch {
  FileHandle.standardError.write(Data("error: \(error)\n".utf8))
  exit(1)
}
