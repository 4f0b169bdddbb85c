import LiftboardCore

extension MediaType {
  /// Whether this is an image that cannot carry a script, and so is safe to show from our origin.
  var isRasterImage: Bool {
    ["png", "jpeg", "gif", "webp", "avif", "bmp"].contains { essence == "image/\($0)" }
  }
}
