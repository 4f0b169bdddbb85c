import LiftboardCore
import LiftboardJSON

/// A `presence` message. Each entry replaces the one before, and nil removes it.
package struct PresenceUpdate: Equatable, Sendable {
  package var peers: [PeerID: Peer?] = [:]
  package var drags: [PeerID: Drag?] = [:]
  package var pointers: [PeerID: Pointer?] = [:]
  package var anchors: [PeerID: CellPointer?] = [:]
  package var statuses: [PeerID: PeerStatus?] = [:]
  package var progress: [ItemID: Int?] = [:]
  package var crowd: CrowdSize?

  package init() {}

  package var isEmpty: Bool {
    peers.isEmpty && drags.isEmpty && pointers.isEmpty && anchors.isEmpty && statuses.isEmpty
      && progress.isEmpty && crowd == nil
  }

  init(_ object: JSONObject) throws(JSONError) {
    peers = try object.optional("peers") ?? [:]
    drags = try object.optional("drags") ?? [:]
    pointers = try object.optional("pointers") ?? [:]
    anchors = try object.optional("anchors") ?? [:]
    statuses = try object.optional("statuses") ?? [:]
    progress = try object.optional("progress") ?? [:]
    crowd = try object.optional("crowd")
  }

  func writeMembers(to writer: inout JSONWriter) {
    writer.member("type", "presence")
    writer.map("peers", peers)
    writer.map("drags", drags)
    writer.map("pointers", pointers)
    if !progress.isEmpty { writer.member("progress", progress) }
    writer.map("anchors", anchors)
    writer.map("statuses", statuses)
    if let crowd { writer.member("crowd", crowd) }
  }
}

extension JSONWriter {
  /// Leaves out a map that is empty. It is in this module so that the compiler can specialise it.
  fileprivate mutating func map(_ name: String, _ entries: [PeerID: (some JSONWritable)?]) {
    guard !entries.isEmpty else { return }
    self.name(name)
    object { writer in
      for (peer, value) in entries {
        writer.name(peer.rawValue)
        if let value { value.write(to: &writer) } else { JSON.null.write(to: &writer) }
      }
    }
  }
}

extension CrowdSize: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    self.init(peers: try object.required("peers"), drags: try object.required("drags"))
  }

  package func write(to writer: inout JSONWriter) {
    writer.object {
      $0.member("peers", peers)
      $0.member("drags", drags)
    }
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
      destination: try object.optional("to"), edit: object.storedPatch("edit"),
      proposal: try object.required("proposal"))
  }

  package func write(to writer: inout JSONWriter) {
    writer.object {
      $0.held(items: items, outside: outside)
      $0.member("to", destination)
      $0.member("edit", ifPresent: edit)
      $0.member("proposal", proposal)
    }
  }
}
