import LiftboardCoordinator
import LiftboardCore
import LiftboardJSON
import LiftboardProtocol

/// A checkpoint is a board's whole state, so that opening it need not replay all of its log. It is
/// stored in parts, each a JSON object with the items whose ids hash to it. Erasing an item then
/// rewrites one small part.
package enum CheckpointPart {
  /// FNV-1a. It is part of the stored format.
  package static func number(of item: ItemID, among count: Int) -> Int {
    let hash = item.rawValue.utf8.reduce(UInt32(2_166_136_261)) { ($0 ^ UInt32($1)) &* 16_777_619 }
    return Int(hash) % count
  }

  /// The part with nothing left of these items but their kinds, or nil if that changes nothing.
  package static func erasing(_ erased: Set<ItemID>, from bytes: [UInt8]) throws -> [UInt8]? {
    var part = try JSONObject(decoding: bytes)
    var hasChanged = false
    let items = (part["items"]?.object ?? [:]).map { id, fields -> JSONObject.Member in
      guard erased.contains(ItemID(rawValue: id)), fields.object?.count ?? 0 > 1 else {
        return (id, fields)
      }
      hasChanged = true
      return (id, ["kind": fields["kind"] ?? .null])
    }
    part["items"] = .object(JSONObject(members: items))
    return hasChanged ? part.encoded() : nil
  }
}

/// Encodes a checkpoint a part at a time.
package struct CheckpointEncoder {
  let state: BoardState
  /// Every id that the board has or has had, by part.
  private let ids: [[ItemID]]

  package init(_ state: BoardState, partBytes: Int = 32 << 10) {
    let (board, removed) = (state.board, state.conflicts.removedIDs)
    let bytes = board.textBytes + board.ids.count * 100 + removed.count * 20
    var ids = [[ItemID]](repeating: [], count: bytes / partBytes + 1)
    for id in Array(board.ids) + removed {
      ids[CheckpointPart.number(of: id, among: ids.count)].append(id)
    }
    self.state = state
    self.ids = ids
  }

  package var partCount: Int { ids.count }

  package func part(_ number: Int) -> [UInt8] {
    let (board, conflicts, ids) = (state.board, state.conflicts, ids[number])
    return JSONWriter.object { writer in
      func table<Value: JSONWritable>(_ name: String, _ value: (ItemID) -> Value?) {
        writer.name(name)
        writer.object { for id in ids { $0.member(id.rawValue, ifPresent: value(id)) } }
      }
      table("items") { board[$0]?.fields }
      table("children") { board.childCount(of: $0) > 0 ? board.children(of: $0) : nil }
      table("trails") { conflicts.writes[$0] }
      table("promisers") { conflicts.promisers[$0] }
      table("uploads") { conflicts.uploads[$0] }
      table("comments") { conflicts.comments[$0] }
      table("commenters") { conflicts.comments[$0]?.map { conflicts.commenters[$0] } }
      if number == 0 { writer.member("numbers", conflicts.numbers) }
      writer.member("retired", ids.filter { !board.contains($0) })
      writer.member("lastDeletion", conflicts.lastDeletion)
    }
  }
}

extension Board {
  /// A checkpoint's tree. `visit` gets each part, for what else is in it.
  init(parts: [[UInt8]], visit: (JSONObject) throws -> Void = { _ in }) throws {
    guard !parts.isEmpty else { throw StorageError("it has no checkpoint") }
    self.init()
    var children: [ItemID: [ItemID]] = [:]
    for bytes in parts {
      let part = try JSONObject(decoding: bytes)
      // Format 1 had one part, with the tree one level down.
      let tree = try part.optional("board") ?? part
      for (id, fields) in try tree.required("items", as: [ItemID: JSONObject].self) {
        apply(.put(id, fields: fields))
      }
      try children.add("children", of: tree)
      try visit(part)
    }
    for (id, children) in children { apply(.place(children, in: id, after: nil)) }
  }
}

extension BoardState {
  package init(parts: [[UInt8]], seq: Int) throws {
    var conflicts = ConflictIndex()
    var board = try Board(parts: parts) { part in
      try conflicts.writes.add("trails", of: part)
      try conflicts.promisers.add("promisers", of: part)
      try conflicts.uploads.add("uploads", of: part)
      try conflicts.comments.add("comments", of: part)
      // Format 3 added these two.
      for (card, commenters) in try part.optional("commenters", as: [ItemID: [Commenter?]].self)
        ?? [:]
      {
        for (id, commenter) in zip(conflicts.comments[card] ?? [], commenters) {
          conflicts.commenters[id] = commenter
        }
      }
      conflicts.numbers = try part.optional("numbers") ?? conflicts.numbers
      conflicts.removedIDs.formUnion(try part.required("retired", as: [ItemID].self))
      conflicts.lastDeletion = try part.required("lastDeletion")
    }
    board.seq = seq
    self.init(board: board, conflicts: conflicts)
  }
}

extension Dictionary where Key == ItemID, Value: JSONReadable {
  fileprivate mutating func add(_ name: String, of part: JSONObject) throws {
    merge(try part.required(name, as: Self.self)) { $1 }
  }
}
