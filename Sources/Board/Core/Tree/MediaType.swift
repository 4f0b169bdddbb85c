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

  /// Whether this is `type/subtype`, with any parameters, and is safe to send in a header.
  package var isWellFormed: Bool {
    var text = rawValue
    return text.withUTF8 { bytes in
      guard bytes.count <= Limits.tokenBytes, bytes.allSatisfy({ (0x20..<0x7F).contains($0) })
      else { return false }
      var essence = bytes.prefix { $0 != UInt8(ascii: ";") }
      while essence.last == UInt8(ascii: " ") { essence.removeLast() }
      guard let slash = essence.firstIndex(of: UInt8(ascii: "/")) else { return false }
      return Self.isName(essence[..<slash]) && Self.isName(essence[(slash + 1)...])
    }
  }

  /// `type/subtype` in lower case, without parameters.
  package var essence: String {
    let isEssence = rawValue.utf8.allSatisfy { byte in
      switch Unicode.Scalar(byte) {
      case " ", ";", "A"..."Z", "\u{80}"...: false
      default: true
      }
    }
    if isEssence { return rawValue }
    var bytes = rawValue.utf8.prefix { $0 != UInt8(ascii: ";") }
    while bytes.last == UInt8(ascii: " ") { bytes.removeLast() }
    return Substring(bytes).lowercased()
  }

  /// Case and parameters do not count (RFC 9110 §8.3.1).
  public func matches(_ pattern: MediaType) -> Bool {
    parts.elementsEqual(pattern.parts) { part, wanted in wanted == "*" || part == wanted }
  }

  private var parts: [Substring] { essence.split(separator: "/", omittingEmptySubsequences: false) }

  private static func isName(_ bytes: Slice<UnsafeBufferPointer<UInt8>>) -> Bool {
    !bytes.isEmpty
      && bytes.allSatisfy { byte in
        switch Unicode.Scalar(byte) {
        case "a"..."z", "A"..."Z", "0"..."9", "!", "#", "$", "&", "^", "_", ".", "+", "-", "*": true
        default: false
        }
      }
  }
}
