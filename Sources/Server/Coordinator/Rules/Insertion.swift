import LiftboardCore
import LiftboardJSON

/// Items of another board or of a file, with all under them, that are to land as one event. Only the
/// server makes one. Making it walks all of them, so do that away from the loop.
package struct Insertion: Sendable {
  /// Items that land side by side.
  package struct Block: Sendable {
    package var items: [ItemID]
    package var destination: Destination

    package init(_ items: [ItemID], to destination: Destination) {
      self.items = items
      self.destination = destination
    }
  }

  /// The comments of one insertion, and the bytes of their text and of its thumbnails.
  package static let (commentLimit, extraBytesLimit) = (20_000, 16 << 20)

  let source: Board
  let blocks: [Block]
  /// The id that each item gets. A label or a person that the board has already keeps its own.
  package private(set) var ids: [ItemID: ItemID] = [:]
  /// The labels and people that come along.
  private(set) var tags: [ItemID] = []
  /// By the card's id in the source, oldest first.
  private(set) var comments: [ItemID: [Comment]] = [:]
  /// Each file once.
  package private(set) var files: [AttachedFile] = []
  /// What is stored with it beside the items: comments' text, and thumbnails.
  package var extraBytes = 0

  /// - Parameters:
  ///   - blocks: items of `source`, none of them under another, and where they go.
  ///   - source: the tree that has them. Its placeholders are left out.
  ///   - comments: on its cards, oldest first.
  ///   - allTags: whether labels and people that none of the items names come too.
  ///   - newID: gives each item an id that the board has never had.
  package init(
    _ blocks: [Block], from source: Board, comments: [Comment] = [], allTags: Bool = false,
    naming newID: (ItemID) -> ItemID
  ) {
    self.source = source
    self.blocks = blocks
    var (named, fileIDs) = (Set<String>(), Set<String>())
    for id in blocks.flatMap(\.items).flatMap(source.subtree) {
      guard let item = source[id], item.kind != .placeholder else { continue }
      ids[id] = newID(id)
      files += item.files.filter { fileIDs.insert($0.id).inserted }
      _ = item.fields.replacingTags { tag in
        named.insert(tag.rawValue)
        return tag
      }
    }
    tags = [.labels, .people].flatMap(source.children).filter {
      allTags || named.contains($0.rawValue)
    }
    for tag in tags { ids[tag] = newID(tag) }
    for comment in comments where ids[comment.card] != nil {
      self.comments[comment.card, default: []].append(comment)
      extraBytes += comment.text.utf8.count
    }
  }

  /// It is always refused. That settles its op's id, so that no other attempt can land under it.
  package static let nothing = Insertion([], from: Board()) { $0 }

  /// Its share of ``Limits/workPerTurn``.
  package var work: Int { ids.count + extraBytes / 512 }

  /// The id of the comment at `index` among those that the event `seq` brings. Like an imported
  /// comment's, it is negative, and so lies before every comment that is written later.
  package static func commentID(_ index: Int, insertedAt seq: Int) -> Int {
    index - (seq + 1) << 24
  }
}

extension JSONObject {
  /// The fields with each label and person replaced, or left out for nil. A list's effects name
  /// them too.
  func replacingTags(_ replace: (ItemID) -> ItemID?) -> JSONObject {
    var fields = self
    for (name, value) in self {
      switch (name, value) {
      case ("labels", .array(let old)), ("assignees", .array(let old)):
        var seen = Set<String>()
        let new = old.compactMap { member in
          member == Patch.dropper
            ? member.string : replace(ItemID(rawValue: member.memberID))?.rawValue
        }.filter { seen.insert($0).inserted }
        fields[name] = new.isEmpty ? nil : .array(new.map(JSON.string))
      case (_, .object(let part))
      where ["onEnter", "onLeave", "fields", "add", "remove"].contains(name):
        fields[name] = .object(part.replacingTags(replace))
      default:
        break
      }
    }
    return fields
  }
}
