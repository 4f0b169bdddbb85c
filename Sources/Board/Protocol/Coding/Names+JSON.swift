import LiftboardCore
import LiftboardJSON

extension PeerID: JSONReadable, JSONWritable {}
extension Role: JSONReadable, JSONWritable {}
extension Refusal.Reason: JSONReadable, JSONWritable {}
extension OpResult.Status: JSONReadable, JSONWritable {}
extension Proposal.Operation: JSONReadable, JSONWritable {}
extension Proposal.Intent: JSONReadable, JSONWritable {}

extension ItemID: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    self.init(rawValue: try String(json: json))
    guard isWellFormed else { throw JSONError("must be 1 to 64 of A-Z, a-z, 0-9, _ and -") }
  }
}

extension MediaType: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    let text = try String(json: json)
    // A browser gives an empty type for a file that it does not know.
    self = text.isEmpty ? .unknown : MediaType(rawValue: text)
    guard isWellFormed else { throw JSONError("must be a media type, such as image/png") }
  }
}

/// An op's id, a client's secret or a history: any short text.
struct Token: JSONReadable {
  let text: String

  init(json: JSON) throws(JSONError) {
    text = try String(json: json)
    guard (1...Limits.tokenBytes).contains(text.utf8.count) else {
      throw JSONError("must be 1 to \(Limits.tokenBytes) bytes long")
    }
  }
}

/// A `seq` or a size.
struct Count: JSONReadable {
  let value: Int

  init(json: JSON) throws(JSONError) {
    value = try Int(json: json)
    guard value >= 0 else { throw JSONError("must not be negative") }
  }
}

/// A person's name. A long one is cut, since refusing it would keep them off the board.
package struct PersonName: JSONReadable {
  package static let guest = "Guest"

  package let text: String

  package init(json: JSON) throws(JSONError) {
    let name = String(try String(json: json).unicodeScalars.prefix(Limits.nameCharacters))
    text = name.allSatisfy(\.isWhitespace) ? Self.guest : name
  }
}

extension JSONObject {
  /// The op's `items`: at least one, not too many, and none twice.
  func items<Element: JSONReadable>(identifiedBy id: (Element) -> ItemID) throws(JSONError)
    -> [Element]
  {
    let items: [Element] = try required("items")
    guard (1...Limits.dropItems).contains(items.count) else {
      throw JSONError("must have 1 to \(Limits.dropItems) items").inside("items")
    }
    guard items.count == 1 || Set(items.map(id)).count == items.count else {
      throw JSONError("must not name an item twice").inside("items")
    }
    return items
  }
}
