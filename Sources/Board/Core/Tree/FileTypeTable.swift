import LiftboardJSON

/// Numbers the media types of a board's files. A rule can then judge each type once, however many
/// files of however many cards have it.
package struct FileTypeTable: Sendable {
  private var types: [MediaType] = []
  private var numbers: [MediaType: Int] = [:]

  package subscript(number: Int) -> MediaType { types[number] }

  /// The numbers of the types of the item's files, each once.
  mutating func register(filesOf item: Item) -> [Int] {
    var found: Set<Int> = []
    for entry in item.fields["files"]?.array ?? [] {
      if let name = entry["mediaType"]?.string {
        found.insert(number(of: MediaType(rawValue: name)))
      }
    }
    return Array(found)
  }

  private mutating func number(of type: MediaType) -> Int {
    if let number = numbers[type] { return number }
    numbers[type] = types.count
    types.append(type)
    return types.count - 1
  }
}

extension Board {
  /// The types of a card's files, as numbers of ``fileTypes``.
  package func fileTypeNumbers(of id: ItemID) -> [Int] {
    slots[id].map { nodes[$0].fileTypes } ?? []
  }
}
