/// Which module imports which, as esbuild's metafile tells it.
struct ImportGraph: Decodable {
  private struct Module: Decodable {
    let imports: [Import]
  }

  private struct Import: Decodable {
    let path: String
    let kind: String

    var isDynamic: Bool { kind == "dynamic-import" }
  }

  private let inputs: [String: Module]

  /// The modules that are loaded on demand and use any of those that `entry` starts with.
  func lazyModules(sharingWith entry: String) -> Set<String> {
    let first = loaded(with: entry)
    let lazy = inputs.values.flatMap(\.imports).filter(\.isDynamic).map(\.path)
    return Set(lazy).subtracting(first).filter { !loaded(with: $0).isDisjoint(with: first) }
  }

  private func loaded(with path: String) -> Set<String> {
    var (found, waiting) = (Set([path]), [path])
    while let next = waiting.popLast() {
      let imports = inputs[next]?.imports.filter { !$0.isDynamic } ?? []
      waiting += imports.map(\.path).filter { found.insert($0).inserted }
    }
    return found
  }
}
