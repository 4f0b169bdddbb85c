import LiftboardCore
import LiftboardJSON

/// A list's `accepts`, indexed so that judging an item costs the same for any number of patterns.
struct TypeFilter {
  private var patterns: Set<String> = []
  private var acceptsAnyFile = false
  private var acceptsCards = false
  /// The answers so far, by the board's number for each type of file.
  private var acceptedFileTypes: [Int: Bool] = [:]

  /// Nil for a container that accepts anything.
  init?(_ container: Item) {
    guard let accepts = container.fields["accepts"]?.array else { return nil }
    patterns.reserveCapacity(accepts.count)
    for case .string(let text) in accepts {
      let pattern = MediaType(rawValue: text)
      patterns.insert(pattern.essence)
      if pattern == .anyFile { acceptsAnyFile = true }
    }
    acceptsCards = self.accepts(.card)
  }

  /// - Parameter subject: the item on the board, or the one that would be made.
  mutating func accepts(_ item: DropItem, subject: Item, on board: Board) -> Bool {
    if case .new(_, _, let type?) = item { return accepts(type) }
    if let type = subject.mediaType { return acceptsAnyFile || accepts(type) }
    if acceptsCards { return true }
    for number in item.source.map(board.fileTypeNumbers) ?? [] {
      if acceptsAnyFile || acceptsFileType(number, on: board) { return true }
    }
    return false
  }

  private mutating func acceptsFileType(_ number: Int, on board: Board) -> Bool {
    if let known = acceptedFileTypes[number] { return known }
    let isAccepted = accepts(board.fileTypes[number])
    acceptedFileTypes[number] = isAccepted
    return isAccepted
  }

  /// Agrees with ``MediaType/matches(_:)``: only four patterns can match a type.
  private func accepts(_ type: MediaType) -> Bool {
    let essence = type.essence
    guard let slash = essence.utf8.firstIndex(of: UInt8(ascii: "/")) else { return false }
    return patterns.contains(essence) || patterns.contains("*/*")
      || patterns.contains(essence[...slash] + "*") || patterns.contains("*" + essence[slash...])
  }
}

/// The filters that an op has needed so far, since many steps of an undo may enter one list.
struct TypeFilters {
  private var byContainer: [ItemID: TypeFilter?] = [:]

  mutating func container(_ id: ItemID, accepts item: DropItem, subject: Item, on board: Board)
    -> Bool
  {
    byContainer[id, default: board[id].flatMap(TypeFilter.init)]?
      .accepts(item, subject: subject, on: board) ?? true
  }
}
