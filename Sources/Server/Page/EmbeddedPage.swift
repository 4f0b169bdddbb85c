/// The files of `web/`, which the `EmbedPage` plugin builds into the binary. A file takes no memory
/// until it is read.
package enum EmbeddedPage {
  /// Their paths under `web/`.
  package static var paths: [String] { Array(embeddedFiles.keys) }
  /// Changes whenever a file does.
  package static var digest: String { embeddedDigest }

  @Sendable package static func read(_ path: String) -> [UInt8]? {
    embeddedFiles[path]?.unicodeScalars.map { UInt8(truncatingIfNeeded: $0.value) }
  }
}
