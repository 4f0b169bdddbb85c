import LiftboardCore

extension MediaType {
  /// The type that the name's extension stands for, as a browser would tell it.
  init(ofFileNamed name: String) {
    let suffix = name.lastIndex(of: ".").map { name[$0...].dropFirst().lowercased() }
    self = suffix.flatMap { Self.bySuffix[$0] }.map(MediaType.init(rawValue:)) ?? .unknown
  }

  private static let office = "application/vnd.openxmlformats-officedocument"

  private static let bySuffix = [
    "avif": "image/avif", "bmp": "image/bmp", "gif": "image/gif", "heic": "image/heic",
    "jpeg": "image/jpeg", "jpg": "image/jpeg", "png": "image/png", "svg": "image/svg+xml",
    "tif": "image/tiff", "tiff": "image/tiff", "webp": "image/webp",
    "flac": "audio/flac", "m4a": "audio/mp4", "mp3": "audio/mpeg", "ogg": "audio/ogg",
    "wav": "audio/wav", "mov": "video/quicktime", "mp4": "video/mp4", "webm": "video/webm",
    "css": "text/css", "csv": "text/csv", "html": "text/html", "js": "text/javascript",
    "log": "text/plain", "md": "text/markdown", "txt": "text/plain",
    "gz": "application/gzip", "json": "application/json", "pdf": "application/pdf",
    "tar": "application/x-tar", "xml": "application/xml", "zip": "application/zip",
    "docx": "\(office).wordprocessingml.document", "xlsx": "\(office).spreadsheetml.sheet",
    "pptx": "\(office).presentationml.presentation",
  ]
}
