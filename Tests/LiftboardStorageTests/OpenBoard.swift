import LiftboardCoordinator
import LiftboardCore
import LiftboardRecords
import LiftboardRoom
import Testing

@testable import LiftboardStorage

/// A real room over a real store, driven by hand.
struct OpenBoard {
  /// A room cannot be copied, and a suite's properties must allow that.
  private final class Owner {
    var room: Room

    init(_ room: consuming Room) { self.room = room }
  }

  private static let ana = Author(peer: PeerID(rawValue: "ana"), name: "Ana")
  private static let now = Moment(uptime: .zero, unixSeconds: 0)

  let id: String
  let store: Store
  private let owner: Owner
  private var opCount = 0

  init(_ id: String, in store: Store) async throws {
    self.id = id
    self.store = store
    owner = Owner(Room(try #require(try await store.load(id)), at: Self.now))
  }

  var committed: BoardState { owner.room.committed }

  /// Adds the ops to those that wait, and returns the next batch.
  mutating func decide(_ actions: [Op.Action]) throws -> Batch {
    for action in actions {
      opCount += 1
      owner.room.submit(
        Op(id: "o\(opCount)", action), by: Self.ana, as: .editor, from: Requester(1))
    }
    _ = owner.room.beginLookup()
    owner.room.lookupFinished([:], at: Self.now)
    let batch = owner.room.beginCommit()
    return try #require(batch)
  }

  mutating func commit(_ actions: [Op.Action]) async throws {
    var actions = actions
    repeat {
      let batch = try decide(exchange(&actions, with: []))
      try await withCheckedContinuation { reply in
        store.commit(batch, to: id) { reply.resume(returning: $0) }
      }.get()
      owner.room.commitFinished(at: Self.now)
    } while !owner.room.isSettled
  }

  func checkpoint(_ state: BoardState? = nil) async {
    await withCheckedContinuation { done in
      store.saveCheckpoint(state ?? committed, of: id) { done.resume() }
    }
  }

  /// Every checkpoint that is kept, oldest first.
  func checkpoints() async throws -> [BoardState] {
    try await store.readers.read(board: id) { rows in
      try rows.checkpoints().map { try BoardState(parts: rows.parts(of: $0), seq: $0.seq) }
    }
  }
}

func new(_ id: ItemID, _ kind: String, in container: ItemID, title: String = "") -> Op.Action {
  .drop(
    Drop(
      [.new(id, fields: ["kind": .string(kind), "title": .string(title)])],
      to: Destination(in: container)))
}
