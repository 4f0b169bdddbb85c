/// The files of `web/`, which the `EmbedPage` plugin builds into the binary.
package enum EmbeddedPage {
  /// The bytes of the file at this path under `web/`.
  package static func file(at path: String) -> [UInt8]? {
    embeddedFiles[path]?.unicodeScalars.map { UInt8(truncatingIfNeeded: $0.value) }
  }
}
