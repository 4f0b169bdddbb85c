import LiftboardCrypto
import LiftboardSystem

/// Where the files of the browser's client come from.
enum PageFiles: Sendable {
  /// Files that never change.
  case embedded(paths: [String], digest: String, read: @Sendable (String) -> [UInt8]?)
  /// Files that are read at each request, for working on the page.
  case folder(String)

  /// In order.
  var paths: [String] {
    switch self {
    case .embedded(let paths, _, _): paths.sorted()
    case .folder(let folder): Self.paths(in: folder).sorted()
    }
  }

  /// Changes whenever a file does.
  var digest: String {
    if case .embedded(_, let digest, _) = self { return digest }
    let digest = Digest()
    for path in paths { digest.update(path.utf8 + (read(path) ?? [])) }
    return String(digest.finish().alphanumeric.prefix(12))
  }

  func read(_ path: String) -> [UInt8]? {
    switch self {
    case .embedded(_, _, let read): read(path)
    case .folder(let folder): try? File(reading: "\(folder)/\(path)").readToEnd()
    }
  }

  /// As in the build, a name without a dot is a folder's.
  private static func paths(in folder: String) -> [String] {
    ((try? FileSystem.names(in: folder)) ?? []).flatMap { name in
      name.contains(".") ? [name] : paths(in: "\(folder)/\(name)").map { "\(name)/\($0)" }
    }
  }
}
