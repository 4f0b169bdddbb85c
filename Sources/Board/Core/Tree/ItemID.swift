/// Names one item, or one root, on a board.
public struct ItemID: RawRepresentable, Hashable, Sendable {
  public let rawValue: String

  public init(rawValue: String) { self.rawValue = rawValue }

  /// The root that holds the lists.
  public static let board: ItemID = "board"
  /// The root that holds whatever was thrown away.
  public static let archive: ItemID = "archive"
  /// The root that holds the board's labels.
  public static let labels: ItemID = "$labels"
  /// The root that holds the people whom cards can be assigned to.
  public static let people: ItemID = "$people"
  /// The root that holds the board's saved views.
  public static let views: ItemID = "$views"

  public var isRoot: Bool { self == .board || self == .archive || isFurtherRoot }

  /// Whether this is 1 to 64 of `A-Za-z0-9_-`, after a root's `$`.
  public var isWellFormed: Bool {
    var text = rawValue
    return text.withUTF8 { bytes in
      let name = bytes.dropFirst(bytes.first == UInt8(ascii: "$") ? 1 : 0)
      return (1...64).contains(name.count)
        && name.allSatisfy { byte in
          switch Unicode.Scalar(byte) {
          case "a"..."z", "A"..."Z", "0"..."9", "_", "-": true
          default: false
          }
        }
    }
  }

  package var isFurtherRoot: Bool { rawValue.utf8.first == UInt8(ascii: "$") }
}

extension ItemID: ExpressibleByStringLiteral, CustomStringConvertible {
  public init(stringLiteral value: String) { self.init(rawValue: value) }

  public var description: String { rawValue }
}
