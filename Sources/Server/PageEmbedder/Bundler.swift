import Foundation

/// Gives each HTML page one script and one stylesheet, so that a first visit takes few requests.
struct Bundler {
  struct Failure: Error, CustomStringConvertible {
    let description: String
  }

  let esbuild: URL
  /// Where esbuild may read and write. It is deleted afterwards.
  let scratch: URL

  /// Takes and returns files by their paths. The bundles replace all other scripts and styles,
  /// except the service worker, which no page links to.
  func bundle(_ sources: [String: Data]) throws -> [String: Data] {
    var files = sources.filter { !$0.key.hasSuffix(".js") && !$0.key.hasSuffix(".css") }
    files["service-worker.js"] = sources["service-worker.js"]
    for (path, bytes) in sources where path.hasSuffix(".html") {
      var html = String(decoding: bytes, as: UTF8.self)
      for script in html.matches(of: #/<script [^>]*src="[./]*assets/([^"]+)"/#) {
        let (start, modules) = try bundleModules(from: String(script.1), in: sources)
        files.merge(modules) { $1 }
        html.replace("assets/\(script.1)", with: "assets/\(start)")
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
  ///
  /// esbuild makes a chunk for each set of lazy modules that share some code, which would cut what
  /// the page starts with into dozens. So each of those is made to import the entry, and so all of
  /// it. `start` is the one chunk that then has it.
  private func bundleModules(from entry: String, in sources: [String: Data]) throws
    -> (start: String, files: [String: Data])
  {
    var sources = sources
    for path in try runESBuild(on: entry, in: sources).graph.lazyModules(sharingWith: entry) {
      let up = "./" + String(repeating: "../", count: path.count { $0 == "/" })
      sources[path]?.append(Data("\nimport \"\(up)\(entry)\";\n".utf8))
    }
    var files = try runESBuild(on: entry, in: sources).files
    let script = String(decoding: files[entry] ?? Data(), as: UTF8.self)
    guard let chunk = script.wholeMatch(of: #/import"[./]*([^"]+)";\s*/#)?.1 else {
      return (entry, files)
    }
    files[entry] = nil
    return (String(chunk), files)
  }

  private func runESBuild(on entry: String, in sources: [String: Data]) throws
    -> (files: [String: Data], graph: ImportGraph)
  {
    defer { try? FileManager.default.removeItem(at: scratch) }
    let (input, output) = (scratch.appending(path: "in"), scratch.appending(path: "out"))
    for (path, bytes) in sources {
      let file = input.appending(path: path)
      try FileManager.default.createDirectory(
        at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
      try bytes.write(to: file)
    }
    let process = Process()
    process.executableURL = esbuild
    process.currentDirectoryURL = input
    process.arguments = [
      entry, "--bundle", "--minify", "--format=esm", "--target=es2022", "--splitting",
      "--chunk-names=chunks/[name]-[hash]", "--outbase=.", "--outdir=../out",
      "--metafile=../graph.json", "--log-level=warning",
    ]
    try process.run()
    process.waitUntilExit()
    guard process.terminationStatus == 0 else {
      throw Failure(description: "esbuild could not bundle \(entry).")
    }
    var files: [String: Data] = [:]
    for path in try FileManager.default.subpathsOfDirectory(atPath: output.path)
    where path.hasSuffix(".js") {
      files[path] = try Data(contentsOf: output.appending(path: path))
    }
    let graph = try Data(contentsOf: scratch.appending(path: "graph.json"))
    return (files, try JSONDecoder().decode(ImportGraph.self, from: graph))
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
