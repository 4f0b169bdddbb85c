import LiftboardCore
import LiftboardJSON

extension Item {
  /// A card's description, in Markdown.
  public var markdown: String { fields["description"]?.string ?? "" }
  /// A day such as `2027-03-01`, or an RFC 3339 instant.
  public var due: String? { fields["due"]?.string }
  public var url: String? { fields["url"]?.string }
  /// The name of a label's or a person's colour, such as `green` or `lime_dark`.
  public var color: String? { fields["color"]?.string }

  public var customFields: [(name: String, value: String)] {
    (fields["custom"]?.object ?? [:]).compactMap { name, value in value.string.map { (name, $0) } }
  }

  /// The labels or the people that a card names. Some may have been archived since.
  public func members(of roster: Roster) -> [ItemID] {
    (fields[roster.field]?.array ?? []).compactMap { $0.string.map(ItemID.init(rawValue:)) }
  }
}
