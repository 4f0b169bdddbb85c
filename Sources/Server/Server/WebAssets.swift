import LiftboardCompression
import LiftboardCrypto
import LiftboardHTTP
import LiftboardSystem
import LiftboardTransport

/// The files of the browser's client.
package final class WebAssets: Sendable {
  private struct Asset {
    let bytes: [UInt8]
    let gzipped: [UInt8]
    let tag: String

    init(_ bytes: [UInt8]) {
      self.bytes = bytes
      gzipped = Deflater.gzip(bytes, quickly: false)
      tag = "W/\"\(Digest.sha256(bytes).alphanumeric.prefix(20))\""
    }
  }

  private static let mediaTypes = [
    "html": "text/html; charset=utf-8", "js": "text/javascript; charset=utf-8",
    "css": "text/css; charset=utf-8", "json": "application/json", "svg": "image/svg+xml",
    "png": "image/png", "webmanifest": "application/manifest+json",
  ]

  private static let policy = """
    default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob: data:; \
    media-src 'self'; frame-src 'self'; manifest-src 'self'; connect-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'
    """

  /// Follows `assets` in the URLs of these very files, which browsers may then keep for ever. It is
  /// nil if the files can change.
  private let version: String?
  private let files: PageFiles
  private let cache = Locked<[String: Asset]>([:])

  package init(
    embedded paths: [String], digest: String, read: @escaping @Sendable (String) -> [UInt8]?
  ) {
    files = .embedded(paths: paths, digest: digest, read: read)
    version = "-\(digest)"
  }

  package init(folder: String) {
    files = .folder(folder)
    version = nil
  }

  /// Browsers ask each time about whatever has no `version`, so an upgrade shows at the next load.
  func response(for segments: [String], version wanted: String = "", to head: RequestHead)
    throws(RouteError) -> Response
  {
    guard segments.allSatisfy(Self.isPlainName), case let path = segments.joined(separator: "/"),
      let mediaType = path.split(separator: ".").last.flatMap({ Self.mediaTypes[String($0)] }),
      let asset = cache.withLock({ $0[path] }) ?? read(path).map(Asset.init)
    else { throw .noSuchRoute }
    if version != nil { cache.withLock { $0[path] = asset } }

    var headers: Headers = [
      "Content-Type": mediaType, "Content-Security-Policy": Self.policy, "ETag": asset.tag,
      "Cache-Control": wanted == version ? "max-age=31536000, immutable" : "no-cache",
      "Vary": "Accept-Encoding",
    ]
    if head.hasCopy(tagged: asset.tag) { return Response(.notModified, headers: headers) }
    guard head.acceptsGzip else { return Response(.ok, headers: headers, bytes: asset.bytes) }
    headers["Content-Encoding"] = "gzip"
    return Response(.ok, headers: headers, bytes: asset.gzipped)
  }

  private func read(_ path: String) -> [UInt8]? {
    guard let bytes = files.read(path) else { return nil }
    if path == "service-worker.js" { return Array(serviceWorkerPreamble.utf8) + bytes }
    guard path.hasSuffix(".html"), let version else { return bytes }
    let parts = bytes.split(separator: Array("assets/".utf8), omittingEmptySubsequences: false)
    return Array(parts.joined(separator: "assets\(version)/".utf8))
  }

  /// Tells the service worker what to keep. It differs for each version of the page, which is what
  /// makes a browser install the worker again.
  private var serviceWorkerPreamble: String {
    let kept = files.paths.filter { path in
      path.split(separator: "/").allSatisfy { Self.isPlainName(String($0)) }
        && [".js", ".css", ".svg"].contains(where: path.hasSuffix)
    }
    return """
      const PAGE = { version: "\(files.digest)", folder: "assets\(version ?? "")/", files: \(kept) };

      """
  }

  private static func isPlainName(_ name: String) -> Bool {
    !name.hasPrefix(".") && name.allSatisfy { $0.isLetter || $0.isNumber || "-_.".contains($0) }
  }
}
