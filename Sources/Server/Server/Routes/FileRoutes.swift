import LiftboardCore
import LiftboardHTTP
import LiftboardTransport

/// Attached files. Nothing that a user uploaded can run as a page of ours.
enum FileRoutes {
  private static let missing = RouteError.notFound("This board has no such file.")

  static func bytes(_ call: Call) async throws -> Response {
    let (store, head) = (call.services.store, call.request.head)
    guard let file = try await store.file(call.parameters[1], on: call.board) else { throw missing }
    let tag = "\"\(file.hash)\""
    var headers = headers(for: file.mediaType)
    headers["ETag"] = tag
    headers["Accept-Ranges"] = "bytes"
    let isPlayed = head.hasFlag("inline") && file.mediaType.isPlayable
    headers.setDisposition(
      isDownload: !file.mediaType.isRasterImage && !isPlayed, fileName: file.name)
    if isPlayed {
      // Without its parameters, where a browser could read a second type after a comma.
      headers["Content-Type"] = file.mediaType.essence
    }
    if head.hasCopy(tagged: tag) { return Response(.notModified, headers: headers) }

    func response(_ status: Status, _ range: Range<Int>) async throws -> Response {
      guard let blob = try await store.open(file, range: range) else {
        call.services.log.error("a file is missing", ["board": call.board, "hash": file.hash])
        throw RouteError.notFound("This file is missing from the server's disk.")
      }
      return Response(
        ResponseHead(status, headers: headers),
        body: .stream(length: range.count) { [log = call.services.log] _ in
          do { return try await blob.next() } catch {
            log.error("broke off a download", ["hash": file.hash, "cause": "\(error)"])
            throw error
          }
        })
    }
    switch head.range(ofLength: file.size, tagged: tag) {
    case .whole:
      return try await response(.ok, 0..<file.size)
    case .part(let range):
      headers["Content-Range"] = "bytes \(range.lowerBound)-\(range.upperBound - 1)/\(file.size)"
      return try await response(.partialContent, range)
    case .unsatisfiable:
      throw RouteError(
        .rangeNotSatisfiable, .badMessage, "The file has \(file.size) bytes.",
        headers: ["Content-Range": "bytes */\(file.size)"])
    }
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
