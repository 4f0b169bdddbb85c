import LiftboardCore
import LiftboardJSON

/// What a peer tells the others about itself, such as which card it has open. The server passes it
/// on unread, so a reader must trust none of it.
public struct PeerStatus: Equatable, Sendable {
  /// What only an editor can claim.
  private static let editorsMembers = ["typing", "notes", "invites"]

  public var members: JSONObject

  public init(_ members: JSONObject = [:]) { self.members = members }

  /// The card that they have open.
  public var openCard: ItemID? { members["open"]?.string.map(ItemID.init(rawValue:)) }
  /// The card on which they are typing, or the list in which they are typing a new one.
  public var typingAt: ItemID? { members["typing"]?.string.map(ItemID.init(rawValue:)) }

  package func allowed(for role: Role) -> PeerStatus {
    guard !role.canEdit else { return self }
    return PeerStatus(
      JSONObject(members: members.filter { !Self.editorsMembers.contains($0.name) }))
  }
}

extension PeerStatus: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) { self.init(try JSONObject(json: json)) }

  package func write(to writer: inout JSONWriter) { members.write(to: &writer) }

  /// Reads a `status` message.
  init(message object: JSONObject) throws(JSONError) {
    self = try object.optional("status") ?? PeerStatus()
    // Nesting is limited too, since `presence` wraps it more deeply than this message did.
    guard encoded().count <= Limits.statusBytes, JSON.object(members).depth <= 4 else {
      throw JSONError("must be at most \(Limits.statusBytes) bytes, and 4 levels deep")
        .inside("status")
    }
  }
}

extension JSON {
  fileprivate var depth: Int {
    guard let values = array ?? object?.map(\.value) else { return 0 }
    return 1 + (values.map(\.depth).max() ?? 0)
  }
}
