import LiftboardPage
import LiftboardServer

extension WebAssets {
  /// The page that is in the binary.
  static var builtIn: WebAssets {
    WebAssets(embedded: EmbeddedPage.paths, digest: EmbeddedPage.digest, read: EmbeddedPage.read)
  }
}
