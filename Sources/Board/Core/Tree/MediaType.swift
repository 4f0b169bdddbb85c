/// A media type such as `image/png`, or a pattern such as `image/*`.
public struct MediaType: RawRepresentable, Hashable, Sendable {
  public let rawValue: String

  public init(rawValue: String) { self.rawValue = rawValue }

  /// The type of a card that did not come from outside.
  public static let card = MediaType(rawValue: "application/x-liftboard-card")
  /// As a pattern, any file. `*/*` would take cards too, since they have a type.
  public static let anyFile = MediaType(rawValue: "application/x-liftboard-file")
  /// Bytes of no known type.
  public static let unknown = MediaType(rawValue: "application/octet-stream")

  public var isImage: Bool { parts.first == "image" }

  /// Whether this is an image that cannot carry a script, and so is safe to show from our origin.
  package var isRasterImage: Bool {
    isImage && parts.count == 2 && ["png", "jpeg", "gif", "webp", "avif", "bmp"].contains(parts[1])
  }

  /// Whether this is `type/subtype`, with any parameters, and is safe to send in a header.
  package var isWellFormed: Bool {
    let parts = parts
    return rawValue.utf8.count <= Limits.tokenBytes
      && rawValue.utf8.allSatisfy { (0x20..<0x7F).contains($0) }
      && parts.count == 2
      && parts.allSatisfy { part in
        !part.isEmpty && part.allSatisfy { $0.isLetter || $0.isNumber || "!#$&^_.+-*".contains($0) }
      }
  }

  /// Case and parameters do not count (RFC 9110 §8.3.1).
  public func matches(_ pattern: MediaType) -> Bool {
    parts.elementsEqual(pattern.parts) { part, wanted in wanted == "*" || part == wanted }
  }

  private var parts: [Substring] {
    var essence = rawValue.prefix { $0 != ";" }.lowercased()
    while essence.last == " " { essence.removeLast() }
    return essence.split(separator: "/", omittingEmptySubsequences: false)
  }
}
