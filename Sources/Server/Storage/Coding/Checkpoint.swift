import LiftboardCore
import LiftboardJSON
import LiftboardProtocol

/// A board's whole state as JSON, so that opening it need not replay all of its log.
struct Checkpoint: JSONReadable, JSONWritable {
  let state: BoardState

  init(_ state: BoardState) { self.state = state }

  init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    var ledger = Ledger()
    ledger.trails = try object.required("trails")
    ledger.retired = Set(try object.required("retired", as: [ItemID].self))
    ledger.promisers = try object.required("promisers")
    ledger.uploads = try object.required("uploads")
    ledger.comments = try object.required("comments")
    ledger.lastDeletion = try object.required("lastDeletion")
    state = BoardState(board: try object.required("board", as: Snapshot.self).board, ledger: ledger)
  }

  func write(to writer: inout JSONWriter) {
    writer.object {
      $0.member("board", Snapshot(id: "", board: state.board))
      $0.member("trails", state.ledger.trails)
      $0.member("retired", Array(state.ledger.retired))
      $0.member("promisers", state.ledger.promisers)
      $0.member("uploads", state.ledger.uploads)
      $0.member("comments", state.ledger.comments)
      $0.member("lastDeletion", state.ledger.lastDeletion)
    }
  }
}

extension Ledger.Trail: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    self.init()
    placed = Ledger.Marks(stamps: try object.optional("placed") ?? [])
    archived = Ledger.Marks(stamps: try object.optional("archived") ?? [])
    edited = (try object.optional("edited", as: [String: [Ledger.Stamp]].self) ?? [:])
      .mapValues(Ledger.Marks.init)
  }

  package func write(to writer: inout JSONWriter) {
    writer.object {
      if !placed.stamps.isEmpty { $0.member("placed", placed.stamps) }
      if !archived.stamps.isEmpty { $0.member("archived", archived.stamps) }
      guard !edited.isEmpty else { return }
      $0.name("edited")
      $0.object { for (field, marks) in edited { $0.member(field, marks.stamps) } }
    }
  }
}

extension Ledger.Stamp: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    guard let parts = json.array, parts.count == 3 else { throw JSONError("must be a stamp") }
    self.init(
      seq: try Int(json: parts[0]),
      author: Author(peer: try PeerID(json: parts[1]), name: try String(json: parts[2])))
  }

  package func write(to writer: inout JSONWriter) {
    writer.array {
      seq.write(to: &$0)
      author.peer.write(to: &$0)
      author.name.write(to: &$0)
    }
  }
}
