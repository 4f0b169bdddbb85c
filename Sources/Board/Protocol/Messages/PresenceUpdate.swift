import LiftboardCore
import LiftboardJSON

/// A `presence` message. Each entry replaces the one before, and nil removes it.
package struct PresenceUpdate: Equatable, Sendable {
  package var peers: [PeerID: Peer?] = [:]
  package var drags: [PeerID: Drag?] = [:]
  package var pointers: [PeerID: Pointer?] = [:]
  package var progress: [ItemID: Int?] = [:]

  package init() {}

  package var isEmpty: Bool {
    peers.isEmpty && drags.isEmpty && pointers.isEmpty && progress.isEmpty
  }

  init(_ object: JSONObject) throws(JSONError) {
    peers = try object.optional("peers") ?? [:]
    drags = try object.optional("drags") ?? [:]
    pointers = try object.optional("pointers") ?? [:]
    progress = try object.optional("progress") ?? [:]
  }

  func writeMembers(to writer: inout JSONWriter) {
    writer.member("type", "presence")
    if !peers.isEmpty { writer.member("peers", peers) }
    if !drags.isEmpty { writer.member("drags", drags) }
    if !pointers.isEmpty { writer.member("pointers", pointers) }
    if !progress.isEmpty { writer.member("progress", progress) }
  }
}

extension Peer: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    self.init(
      name: try object.required("name"), color: try object.required("color"),
      account: try object.optional("account"))
  }

  package func write(to writer: inout JSONWriter) {
    writer.object {
      $0.member("name", name)
      $0.member("color", color)
      $0.member("account", ifPresent: account)
    }
  }
}

extension Drag: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    self.init(
      items: try object.optional("items") ?? [], outside: try object.outside(),
      destination: try object.optional("to"), proposal: try object.required("proposal"))
  }

  package func write(to writer: inout JSONWriter) {
    writer.object {
      $0.held(items: items, outside: outside)
      $0.member("to", destination)
      $0.member("proposal", proposal)
    }
  }
}
