import LiftboardCore
import LiftboardJSON

/// A whole board at one `seq`.
package struct Snapshot: Equatable, Sendable {
  package let id: String
  package let board: Board

  package init(id: String, board: Board) {
    self.id = id
    self.board = board
  }
}

extension Snapshot: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    var board = Board()
    board.seq = try object.required("seq")
    for (id, fields) in try object.required("items", as: [ItemID: JSONObject].self) {
      board.apply(.put(id, fields: fields))
    }
    for (id, children) in try object.required("children", as: [ItemID: [ItemID]].self) {
      board.apply(.place(children, in: id, after: nil))
    }
    self.init(id: try object.required("id"), board: board)
  }

  /// Without its last brace, so that HTTP can add members to bytes that sockets share.
  package func encodedOpen() -> [UInt8] {
    var bytes = encoded()
    bytes.removeLast()
    return bytes
  }

  package func write(to writer: inout JSONWriter) { writer.object(writeMembers) }

  /// Items are written in the order of the tree, so equal boards give equal bytes.
  package func writeMembers(to writer: inout JSONWriter) {
    let ids = board.rootsInSnapshotOrder.flatMap(board.subtree)
    writer.member("id", id)
    writer.member("seq", board.seq)
    writer.name("items")
    writer.object {
      for id in ids {
        if let item = board[id], !(id.isRoot && item.fields.isEmpty) {
          $0.member(id.rawValue, item.fields)
        }
      }
    }
    writer.name("children")
    writer.object {
      for id in ids where board.childCount(of: id) > 0 {
        $0.member(id.rawValue, board.children(of: id))
      }
    }
  }
}

extension Board {
  /// ``ItemID/board``, and then the other roots by name.
  package var rootsInSnapshotOrder: [ItemID] {
    ids.filter(\.isRoot).sorted {
      ($0 == .board ? "" : $0.rawValue) < ($1 == .board ? "" : $1.rawValue)
    }
  }
}
