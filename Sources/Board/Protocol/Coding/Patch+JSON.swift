import LiftboardCore
import LiftboardJSON

extension Patch: JSONReadable, JSONWritable {
  /// As a client sends it. What a server sends is read with ``init(stored:)``.
  package init(json: JSON) throws(JSONError) { try self.init(validating: JSONObject(json: json)) }

  package func write(to writer: inout JSONWriter) { parts.write(to: &writer) }

  package func writeMembers(to writer: inout JSONWriter) {
    for (name, part) in parts { writer.member(name, part) }
  }
}

extension JSONObject {
  /// A patch that a server has sent. A later one may know further fields, so it is not validated.
  func storedPatch(_ name: String) -> Patch? { self[name]?.object.map(Patch.init(stored:)) }
}
