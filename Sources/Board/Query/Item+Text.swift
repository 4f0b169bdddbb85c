import LiftboardCore
import LiftboardJSON

extension Item {
  /// The title that people see and search for. A label with no name goes by its colour.
  package var shownTitle: String {
    guard title.allSatisfy(\.isWhitespace) else { return title }
    return (kind == .label ? fields["color"]?.string : nil) ?? "Untitled"
  }
}

extension Board {
  /// All the text that a word of a filter can match, without case or accents.
  func searchableText(of card: Item) -> [UInt8] {
    let own = ["title", "description", "url"].compactMap { card.fields[$0]?.string }
    let custom = card.fields["custom"]?.object?.compactMap { $0.value.string } ?? []
    let members = [("labels", ItemID.labels), ("assignees", .people)].flatMap { field, root in
      (card.strings(field) ?? []).map(ItemID.init(rawValue:)).filter { parent(of: $0) == root }
    }
    let names = card.files.map(\.name) + members.compactMap { self[$0]?.title }
    return (own + custom + names).joined(separator: "\n").foldedBytes
  }
}
