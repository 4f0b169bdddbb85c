import LiftboardJSON

/// A list, a card, a placeholder, a label, a person, a saved view, or a kind that a later server knows.
public struct Item: Equatable, Sendable {
  public struct Kind: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let board = Kind(rawValue: "board")
    public static let list = Kind(rawValue: "list")
    public static let card = Kind(rawValue: "card")
    public static let placeholder = Kind(rawValue: "placeholder")
    public static let label = Kind(rawValue: "label")
    public static let person = Kind(rawValue: "person")
    public static let view = Kind(rawValue: "view")
  }

  /// Every field as the server sent it, unknown ones included.
  public package(set) var fields: JSONObject

  public init(fields: JSONObject = [:]) { self.fields = fields }

  public var kind: Kind { Kind(rawValue: fields["kind"]?.string ?? "") }
  public var title: String { fields["title"]?.string ?? "" }

  package func strings(_ name: String) -> [String]? { fields[name]?.array?.compactMap(\.string) }
}

// MARK: Lists

extension Item {
  /// The most direct children that the list takes.
  public var limit: Int? { fields["limit"]?.int }
  public var isLocked: Bool { fields["locked"]?.bool ?? false }
  public var isTemplate: Bool { fields["template"]?.bool ?? false }
  public var isUnique: Bool { fields["unique"]?.bool ?? false }
  /// The media types that may enter the list, or nil if anything may.
  public var accepts: [MediaType]? { strings("accepts")?.map(MediaType.init) }
}

// MARK: Cards

extension Item {
  /// The card's short number, which is unique on its board and never changes.
  public var number: Int? { fields["number"]?.int }
  /// How many dots everyone has put on it.
  public var voteCount: Int {
    fields["votes"]?.object?.reduce(0) { $0 &+ ($1.value.int ?? 0) } ?? 0
  }
  public func votes(by person: ItemID) -> Int { fields["votes"]?[person.rawValue]?.int ?? 0 }
  public var isDone: Bool { fields["done"]?.bool ?? false }
  public var files: [AttachedFile] { fields["files"]?.array?.compactMap(AttachedFile.init) ?? [] }
  package var fileCount: Int { fields["files"]?.array?.count ?? 0 }
  public var commentCount: Int { fields["comments"]?.int ?? 0 }
  /// The first card in this one's line of copies, or nil if it is no copy.
  public var origin: ItemID? { fields["origin"]?.string.map(ItemID.init(rawValue:)) }
}

// MARK: Placeholders

extension Item {
  public var mediaType: MediaType? { fields["mediaType"]?.string.map(MediaType.init) }
  /// How many bytes were promised.
  public var size: Int? { fields["size"]?.int }
}
