import Foundation

/// Gives each HTML page one script and one stylesheet, so that a first visit takes few requests.
struct Bundler {
  struct Failure: Error, CustomStringConvertible {
    let description: String
  }

  let esbuild: URL
  /// Where the sources are.
  let folder: URL
  /// Where esbuild may write. It is deleted afterwards.
  let scratch: URL

  /// Takes and returns files by their paths. The bundles replace all other scripts and styles,
  /// except the service worker, which no page links to.
  func bundle(_ sources: [String: Data]) throws -> [String: Data] {
    var files = sources.filter { !$0.key.hasSuffix(".js") && !$0.key.hasSuffix(".css") }
    files["service-worker.js"] = sources["service-worker.js"]
    for (path, bytes) in sources where path.hasSuffix(".html") {
      var html = String(decoding: bytes, as: UTF8.self)
      for script in html.matches(of: #/<script [^>]*src="[./]*assets/([^"]+)"/#) {
        files.merge(try bundleModules(from: String(script.1))) { $1 }
      }
      let stylesheet = "styles/\(path.dropLast(".html".count)).bundle.css"
      files[stylesheet] = try joinStylesheets(of: &html, as: stylesheet, from: sources)
      files[path] = Data(html.utf8)
    }
    return files
  }

  /// The entry with all that it imports, and a further file for each `import("./literal.js")`.
  ///
  /// Each page is bundled alone, because a chunk that pages shared would cost a round trip. Chunks
  /// lie one folder deep, like the modules, because the page finds the server by `import.meta.url`.
  private func bundleModules(from entry: String) throws -> [String: Data] {
    defer { try? FileManager.default.removeItem(at: scratch) }
    let process = Process()
    process.executableURL = esbuild
    process.currentDirectoryURL = folder
    process.arguments = [
      entry, "--bundle", "--minify", "--format=esm", "--target=es2022", "--splitting",
      "--chunk-names=chunks/[name]-[hash]", "--outbase=.", "--outdir=\(scratch.path)",
      "--log-level=warning",
    ]
    try process.run()
    process.waitUntilExit()
    guard process.terminationStatus == 0 else {
      throw Failure(description: "esbuild could not bundle \(entry).")
    }
    var files: [String: Data] = [:]
    for path in try FileManager.default.subpathsOfDirectory(atPath: scratch.path)
    where path.hasSuffix(".js") {
      files[path] = try Data(contentsOf: scratch.appending(path: path))
    }
    return files
  }

  /// Replaces a page's stylesheet links with one link to `joined`, and returns that file. The styles
  /// do not go through esbuild, since version 0.17 does not understand all nested rules.
  private func joinStylesheets(
    of html: inout String, as joined: String, from sources: [String: Data]
  ) throws -> Data? {
    let link = #/\s*<link rel="stylesheet" href="[./]*assets/([^"]+)"[^>]*>/#
    var styles: Data?
    html = try html.replacing(link) { match in
      guard let sheet = sources[String(match.1)] else {
        throw Failure(description: "A page links to \(match.1), which is missing.")
      }
      defer { styles = (styles ?? Data()) + sheet }
      return styles == nil ? match.0.replacing(match.1, with: joined) : ""
    }
    return styles
  }
}
