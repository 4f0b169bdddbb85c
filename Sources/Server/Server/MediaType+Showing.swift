import LiftboardCore

extension MediaType {
  /// Whether a browser shows this in a player or a viewer of its own, and never as a page. It is a
  /// list, since a type such as `video/x+xml` would be shown as a document.
  var isPlayable: Bool {
    let audio = ["aac", "flac", "mp3", "mp4", "mpeg", "ogg", "opus", "wav", "wave", "webm"]
    let types =
      ["application/pdf", "audio/x-flac", "audio/x-m4a", "audio/x-wav"]
      + audio.map { "audio/\($0)" }
      + ["mp4", "ogg", "quicktime", "webm", "x-m4v", "x-matroska"].map { "video/\($0)" }
    return types.contains(essence)
  }

  /// Whether this is an image that cannot carry a script, and so is safe to show from our origin.
  var isRasterImage: Bool {
    ["png", "jpeg", "gif", "webp", "avif", "bmp"].contains { essence == "image/\($0)" }
  }

  /// The type that an image's first bytes show, if it is one that browsers make.
  init?(sniffingImage bytes: [UInt8]) {
    if bytes.starts(with: [0x89] + "PNG".utf8) {
      self.init(rawValue: "image/png")
    } else if bytes.starts(with: [0xFF, 0xD8, 0xFF]) {
      self.init(rawValue: "image/jpeg")
    } else if bytes.starts(with: "GIF8".utf8) {
      self.init(rawValue: "image/gif")
    } else if bytes.starts(with: "RIFF".utf8), bytes.dropFirst(8).starts(with: "WEBP".utf8) {
      self.init(rawValue: "image/webp")
    } else {
      return nil
    }
  }
}
