import LiftboardCore
import LiftboardProtocol

extension PeerID {
  static let ana = PeerID(rawValue: "ana")
  static let ben = PeerID(rawValue: "ben")
}

extension Welcome {
  static func sample(seq: Int, history: String = "h1") -> Welcome {
    Welcome(
      peer: .ana, role: .editor, position: Position(history: history, seq: seq), fileToken: "")
  }
}

extension Snapshot {
  /// `todo` holds `a` and `b`, and `done` is empty.
  static var sample: Snapshot {
    var board = Board(title: "Launch")
    for list: ItemID in ["todo", "done"] { board.apply(.put(list, fields: ["kind": "list"])) }
    for card: ItemID in ["a", "b"] { board.apply(.put(card, fields: ["kind": "card"])) }
    board.apply(.place(["todo", "done"], in: .board, after: nil))
    board.apply(.place(["a", "b"], in: "todo", after: nil))
    return Snapshot(id: "board", board: board)
  }
}

extension Event {
  static func sample(seq: Int, op: String? = nil, by peer: PeerID = .ben, _ changes: [Change])
    -> Event
  {
    Event(
      seq: seq, op: op, by: Author(peer: peer, name: ""), at: "2027-01-05T09:30:00Z",
      changes: changes)
  }
}
