import LiftboardCore
import LiftboardJSON
import LiftboardRecords

/// An import's way onto a board that exists.
extension BoardContents {
  /// Cards join the list of their list's name, if the board has one that is open to them. The other
  /// lists come whole, after the board's own.
  package func placement(on target: Board) -> [(items: [ItemID], container: ItemID)] {
    var lists: [String: ItemID] = [:]
    for id in target.children(of: .board).reversed() {
      if let list = target[id], !list.isLocked { lists[list.title.folded] = id }
    }
    var (blocks, newLists) = ([(items: [ItemID], container: ItemID)](), [ItemID]())
    for id in board.children(of: .board) {
      if let list = lists[board[id]?.title.folded ?? ""] {
        blocks.append((board.children(of: id), list))
      } else {
        newLists.append(id)
      }
    }
    let archived = board.children(of: .archive).filter { [.list, .card].contains(board[$0]?.kind) }
    return (blocks + [(newLists, .board), (archived, .archive)]).filter { !$0.items.isEmpty }
  }

  /// The board may have other files under the ids that these have.
  package func renamingFiles(_ newID: () -> String) -> BoardContents {
    guard !files.isEmpty else { return self }
    let ids = files.mapValues { _ in newID() }
    var renamed = self
    renamed.files = Dictionary(uniqueKeysWithValues: files.map { (ids[$0] ?? $0, $1) })
    for id in board.ids {
      guard let card = board[id], !card.files.isEmpty else { continue }
      let entries = card.files.map {
        AttachedFile(
          id: ids[$0.id] ?? $0.id, name: $0.name, mediaType: $0.mediaType, size: $0.size,
          hasThumbnail: $0.hasThumbnail
        ).entry
      }
      var fields: JSONObject = ["files": .array(entries)]
      fields["cover"] = card.text("cover").flatMap { ids[$0] }.map(JSON.string)
      fields["description"] = card.text("description").map { .string(Self.relinking($0, to: ids)) }
      renamed.board.apply(.put(id, fields: fields))
    }
    return renamed
  }

  /// A description shows a file as `![name](file:ID)`.
  private static func relinking(_ text: String, to ids: [String: String]) -> String {
    let parts = text.split(separator: "(file:", omittingEmptySubsequences: false)
    let relinked = parts.dropFirst().map { part in
      let id = part.prefix(64).prefix { $0 != ")" && $0 != " " }
      return (ids[String(id)] ?? String(id)) + part[id.endIndex...]
    }
    return ([String(parts[0])] + relinked).joined(separator: "(file:").clipped(
      toBytes: Limits.descriptionBytes)
  }
}
