import LiftboardCore
import LiftboardJSON

/// Who is on a board, and what is in their hands. It is never stored.
public struct Presence: Equatable, Sendable {
  public package(set) var peers: [PeerID: Peer] = [:]
  public package(set) var drags: [PeerID: Drag] = [:]
  public package(set) var pointers: [PeerID: Pointer] = [:]
  package var anchors: [PeerID: CellPointer] = [:]
  public package(set) var statuses: [PeerID: PeerStatus] = [:]
  /// The board's totals. Only a client that has sent its ``Attention`` is told them.
  public package(set) var crowd: CrowdSize?
  /// The bytes received so far for each placeholder.
  public package(set) var progress: [ItemID: Int] = [:]

  public init() {}

  package mutating func apply(_ update: PresenceUpdate) {
    for (id, peer) in update.peers { peers[id] = peer }
    for (id, drag) in update.drags {
      drags[id] = drag
      if drag == nil { (pointers[id], anchors[id]) = (nil, nil) }
    }
    for (id, pointer) in update.pointers { pointers[id] = pointer }
    for (id, anchor) in update.anchors { anchors[id] = anchor }
    for (id, status) in update.statuses { statuses[id] = status }
    for (id, bytes) in update.progress { progress[id] = bytes }
    crowd = update.crowd ?? crowd
  }

  /// What turns `earlier` into this.
  package func update(from earlier: Presence) -> PresenceUpdate {
    var update = PresenceUpdate()
    update.peers = peers.changes(from: earlier.peers)
    update.drags = drags.changes(from: earlier.drags)
    update.pointers = pointers.changes(from: earlier.pointers)
    update.anchors = anchors.changes(from: earlier.anchors)
    update.statuses = statuses.changes(from: earlier.statuses)
    update.progress = progress.changes(from: earlier.progress)
    if crowd != earlier.crowd { update.crowd = crowd }
    // The end of a drag hides its pointer, so one that still shows is sent again.
    for (id, drag) in update.drags where drag == nil {
      if let pointer = pointers[id] { update.pointers[id] = pointer }
      if let anchor = anchors[id] { update.anchors[id] = anchor }
    }
    return update
  }
}

/// How many are on a board, of whom a client may be sent only some.
public struct CrowdSize: Equatable, Sendable {
  public let peers: Int
  public let drags: Int

  package init(peers: Int, drags: Int) {
    self.peers = peers
    self.drags = drags
  }
}

/// A person, or a program, on a board.
public struct Peer: Equatable, Sendable {
  /// How many colours there are to tell peers apart.
  public static let colorCount = 12

  public let name: String
  /// Which of the colours is theirs, from 0.
  public let color: Int
  /// The id of their account. Nil for a guest.
  public let account: String?

  package init(name: String, color: Int, account: String? = nil) {
    self.account = account
    self.name = name
    self.color = color
  }
}

/// One peer's drag as everyone sees it.
public struct Drag: Equatable, Sendable {
  public let items: [ItemID]
  /// The types of whatever is being dragged in from outside.
  public let outside: [MediaType]
  public let destination: Destination?
  /// What the drop would do to each item, as on a swimlane or a day.
  public let edit: Patch?
  public let proposal: Proposal

  package init(
    items: [ItemID], outside: [MediaType], destination: Destination?, edit: Patch? = nil,
    proposal: Proposal
  ) {
    self.edit = edit
    self.items = items
    self.outside = outside
    self.destination = destination
    self.proposal = proposal
  }
}

extension Dictionary where Value: Equatable {
  /// The entries that differ, with nil for those that are gone.
  package func changes(from earlier: Self) -> [Key: Value?] {
    guard self != earlier else { return [:] }
    var changes: [Key: Value?] = filter { earlier[$0.key] != $0.value }
    for key in earlier.keys where self[key] == nil { changes.updateValue(nil, forKey: key) }
    return changes
  }
}
