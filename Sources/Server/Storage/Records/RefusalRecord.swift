import LiftboardCore
import LiftboardJSON
import LiftboardProtocol
import LiftboardWording

/// A refusal as it is stored: with the items whose titles it quotes, so that those can be erased.
struct RefusalRecord: Equatable, JSONReadable, JSONWritable {
  let refusal: Refusal

  init(_ refusal: Refusal) { self.refusal = refusal }

  init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    // Format 1 stored the refusal alone.
    var refusal = try Refusal(json: object["refusal"] ?? json)
    refusal.quotedItems = try object.optional("quotes") ?? []
    self.refusal = refusal
  }

  func write(to writer: inout JSONWriter) {
    writer.object {
      $0.member("refusal", refusal)
      $0.member("quotes", refusal.quotedItems)
    }
  }

  /// One from format 1 has no key, and does not say whose titles it quotes.
  func erasing(_ items: Set<ItemID>) -> RefusalRecord {
    let mayQuote = refusal.key == nil || refusal.quotedItems.contains(where: items.contains)
    return mayQuote ? RefusalRecord(refusal.withoutTitles()) : self
  }
}
