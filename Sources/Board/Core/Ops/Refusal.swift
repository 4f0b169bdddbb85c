import LiftboardJSON

/// Why one item of an op was not taken.
public struct Refusal: Equatable, Sendable {
  /// Later servers may give further reasons. Show ``Refusal/message`` for those.
  public struct Reason: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let readOnly = Reason(rawValue: "readOnly")
    public static let stale = Reason(rawValue: "stale")
    public static let destinationGone = Reason(rawValue: "destinationGone")
    public static let locked = Reason(rawValue: "locked")
    public static let gone = Reason(rawValue: "gone")
    public static let exists = Reason(rawValue: "exists")
    public static let misfit = Reason(rawValue: "misfit")
    public static let moved = Reason(rawValue: "moved")
    public static let cycle = Reason(rawValue: "cycle")
    public static let tooDeep = Reason(rawValue: "tooDeep")
    public static let unaccepted = Reason(rawValue: "unaccepted")
    public static let duplicate = Reason(rawValue: "duplicate")
    public static let full = Reason(rawValue: "full")
    public static let edited = Reason(rawValue: "edited")
    public static let tooLarge = Reason(rawValue: "tooLarge")
    public static let notYours = Reason(rawValue: "notYours")
    public static let noVotes = Reason(rawValue: "noVotes")
  }

  /// The item that was to be moved, copied, made, edited or deleted, if it has an id.
  public package(set) var item: ItemID?
  /// The id that a refused copy would have had.
  public package(set) var copyID: ItemID?
  public let reason: Reason
  /// A sentence for a person.
  public let message: String
  /// Names the sentence, for translating it. Nil from a server that gives none.
  public let key: String?
  /// The values that fill in the sentence.
  public let args: JSONObject
  /// Who got there first, where someone did.
  public let by: Author?
  /// The items whose titles it quotes. Only the server knows them, so `==` leaves them out.
  package var quotedItems: [ItemID] = []

  package init(
    _ reason: Reason, _ message: String, key: String? = nil, args: JSONObject = [:],
    by: Author? = nil
  ) {
    self.reason = reason
    self.message = message
    self.key = key
    self.args = args
    self.by = by
  }

  public static func == (left: Refusal, right: Refusal) -> Bool {
    left.item == right.item && left.copyID == right.copyID && left.reason == right.reason
      && left.message == right.message && left.key == right.key && left.args == right.args
      && left.by == right.by
  }

  package func of(_ item: ItemID?) -> Refusal {
    var refusal = self
    refusal.item = item
    return refusal
  }

  package func of(_ item: DropItem) -> Refusal {
    var refusal = of(item.source ?? item.landingID)
    if case .copy(_, let copyID) = item { refusal.copyID = copyID }
    return refusal
  }
}
