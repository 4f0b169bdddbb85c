import LiftboardCore
import LiftboardHTTP
import LiftboardSystem
import LiftboardTransport

/// Attached files. Nothing that a user uploaded can run as a page of ours.
enum FileRoutes {
  private static let missing = RouteError.notFound("This board has no such file.")

  static func bytes(_ call: Call) async throws -> Response {
    guard
      let (stored, file) = try await call.services.store.file(call.parameters[1], on: call.board)
    else { throw missing }
    let tag = "\"\(stored.hash)\""
    var headers = headers(for: stored.mediaType)
    headers["ETag"] = tag
    headers.setDisposition(isDownload: !stored.mediaType.isRasterImage, fileName: stored.name)
    if call.request.head.hasCopy(tagged: tag) { return Response(.notModified, headers: headers) }
    return Response(
      ResponseHead(.ok, headers: headers),
      body: .stream(length: stored.size) { offset in
        try await offload { try file.read(upTo: 128 << 10, at: offset) }
      })
  }

  static func thumbnail(_ call: Call) async throws -> Response {
    let bytes = try await call.services.store.thumbnail(ofFile: call.parameters[1], on: call.board)
    guard let bytes, let mediaType = MediaType(sniffingImage: bytes) else { throw missing }
    return Response(.ok, headers: headers(for: mediaType), bytes: bytes)
  }

  /// The router adds `nosniff` and `sandbox`.
  private static func headers(for mediaType: MediaType) -> Headers {
    [
      "Content-Type": (mediaType.isWellFormed ? mediaType : .unknown).rawValue,
      "Cache-Control": "private, max-age=3600",
    ]
  }
}

extension MediaType {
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
