/// The files of `web/`, which the `EmbedPage` plugin builds into the binary.
package enum EmbeddedPage {
  /// By their paths under `web/`.
  package static var files: [String: [UInt8]] {
    embeddedFiles.mapValues { $0.unicodeScalars.map { UInt8(truncatingIfNeeded: $0.value) } }
  }
}
