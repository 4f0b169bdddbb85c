import LiftboardClient
import LiftboardCore
import LiftboardHost
import LiftboardProtocol

/// Checks what one client sees once all is quiet, using nothing of the host's choosing.
struct PresenceAudit {
  private let person: SimulatedPerson
  private let whole: Presence
  private let board: Board
  private let limits: HostContext.AudienceLimits

  init(
    of person: SimulatedPerson, whole: Presence, on board: Board, limits: HostContext.AudienceLimits
  ) {
    (self.person, self.whole, self.board, self.limits) = (person, whole, board, limits)
  }

  func run() throws(Violation) {
    let seen = person.session.replica.presence
    guard let attention = person.session.attention else {
      return try require(seen == whole, "with no attention, a client sees everything")
    }
    guard attention.isVisible else { return }
    let (shown, all) = (hands(in: seen), hands(in: whole))
    try require(
      seen.peers.allSatisfy { whole.peers[$0] == $1 } && seen.progress == whole.progress
        && shown.allSatisfy {
          seen.drags[$0] == whole.drags[$0]
            && (seen.pointers[$0] == whole.pointers[$0]
              || ($0 == person.peer && seen.pointers[$0] == nil))
        },
      "what a client sees is true")
    try require(
      seen.crowd == CrowdSize(peers: whole.peers.count, drags: whole.drags.count),
      "a client knows the totals")
    try require(
      shown.union([person.peer]).isSubset(of: seen.peers.keys),
      "a client sees itself, and whose each hand is")
    try require(
      seen.peers.keys.count { !shown.contains($0) } <= limits.peers
        && (whole.peers.count > limits.peers || seen.peers == whole.peers),
      "a client sees the peers, up to the limit")

    let held = Set(whole.drags[person.peer]?.items ?? [])
    let owed = all.filter { peer in
      peer == attention.following || whole.drags[peer]?.items.contains(where: held.contains) == true
    }
    try require(owed.isSubset(of: shown), "a client sees its drag, its rivals' and whom it follows")
    try require(
      shown.subtracting(owed).count <= limits.hands && shown.count >= min(all.count, limits.hands),
      "a client sees the hands, up to the limit")
    guard let lists = attention.lists, limits.groups > 1 else { return }
    let inView = all.filter { isOver(lists, $0) }
    try require(
      inView.isSubset(of: shown) || shown.subtracting(owed).isSubset(of: inView),
      "the hands in a client's lists come first")
  }

  private func hands(in presence: Presence) -> Set<PeerID> {
    Set(presence.drags.keys).union(presence.pointers.keys)
  }

  private func isOver(_ lists: [ItemID], _ peer: PeerID) -> Bool {
    let drag = whole.drags[peer]
    let items =
      (drag?.items.prefix(8) ?? [])
      + [drag?.destination?.container, whole.pointers[peer]?.item].compactMap(\.self)
    return items.contains { ([$0] + board.ancestors(of: $0)).contains(where: lists.contains) }
  }
}
