import LiftboardCoordinator
import LiftboardCore
import LiftboardJSON
import LiftboardProtocol

extension ConflictIndex.ItemWrites: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    self.init()
    placed = ConflictIndex.LastWriters(stamps: try object.optional("placed") ?? [])
    archived = ConflictIndex.LastWriters(stamps: try object.optional("archived") ?? [])
    edited = (try object.optional("edited", as: [String: [ConflictIndex.Stamp]].self) ?? [:])
      .mapValues(ConflictIndex.LastWriters.init)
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

extension ConflictIndex.Stamp: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    guard let parts = json.array, (3...4).contains(parts.count) else {
      throw JSONError("must be a stamp")
    }
    self.init(
      seq: try Int(json: parts[0]),
      author: Author(
        peer: try PeerID(json: parts[1]), name: try String(json: parts[2]),
        account: parts.dropFirst(3).first?.string))
  }

  package func write(to writer: inout JSONWriter) {
    writer.array {
      seq.write(to: &$0)
      author.peer.write(to: &$0)
      author.name.write(to: &$0)
      author.account?.write(to: &$0)
    }
  }
}

extension Commenter: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    if let name = json.string {
      self = .guest(name)
    } else {
      self = .account(try JSONObject(json: json).required("account"))
    }
  }

  package func write(to writer: inout JSONWriter) {
    switch self {
    case .guest(let name): name.write(to: &writer)
    case .account(let id): writer.object { $0.member("account", id) }
    }
  }
}

extension CardNumbers: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    let runs = zip(
      try object.required("firsts", as: [Int].self),
      try object.required("authors", as: [String].self))
    self.init(last: try object.required("last"), runs: runs.map(Run.init))
  }

  package func write(to writer: inout JSONWriter) {
    writer.object {
      $0.member("last", last)
      $0.member("firsts", runs.map(\.first))
      $0.member("authors", runs.map(\.author))
    }
  }
}
