import LiftboardCore
import LiftboardJSON

/// Begins a drag, or adds to one.
package struct Lift: Equatable, Sendable {
  package var items: [ItemID]
  package var outside: [MediaType]
  /// The `seq` that was showing, or nil for the present.
  package var base: Int?

  package init(items: [ItemID] = [], outside: [MediaType] = [], base: Int? = nil) {
    self.items = items
    self.outside = outside
    self.base = base
  }

  init(_ object: JSONObject) throws(JSONError) {
    self.init(
      items: try object.optional("items") ?? [], outside: try object.outside(),
      base: try object.optional("base", as: Count.self)?.value)
    guard (1...Limits.dropItems).contains(items.count + outside.count) else {
      throw JSONError("must lift 1 to \(Limits.dropItems) things, in `items` or `outside`")
    }
  }

  func writeMembers(to writer: inout JSONWriter) {
    writer.member("type", "lift")
    writer.held(items: items, outside: outside)
    writer.member("base", ifPresent: base)
  }
}

private struct OutsideItem: JSONReadable, JSONWritable {
  let mediaType: MediaType

  init(mediaType: MediaType) { self.mediaType = mediaType }

  init(json: JSON) throws(JSONError) {
    mediaType = try JSONObject(json: json).optional("mediaType") ?? .unknown
  }

  func write(to writer: inout JSONWriter) { writer.object { $0.member("mediaType", mediaType) } }
}

extension JSONObject {
  func outside() throws(JSONError) -> [MediaType] {
    try optional("outside", as: [OutsideItem].self)?.map(\.mediaType) ?? []
  }
}

extension JSONWriter {
  /// Writes what a drag holds.
  mutating func held(items: [ItemID], outside: [MediaType]) {
    if !items.isEmpty { member("items", items) }
    if !outside.isEmpty { member("outside", outside.map(OutsideItem.init(mediaType:))) }
  }
}
