import LiftboardCore
import LiftboardRecords
import LiftboardRoom
import LiftboardSystem
import Testing

@testable import LiftboardStorage

@Suite final class StoreTests {
  let folder: DataFolder
  let ana = Author(peer: PeerID(rawValue: "ana"), name: "Ana")
  let now = Moment(uptime: .zero, unixSeconds: 0)

  init() throws { folder = DataFolder(try FileSystem.makeTemporaryFolder()) }
  deinit { FileSystem.remove(folder.path) }

  func open(_ board: String, in store: Store) async throws -> Room {
    let stored = try #require(try await store.load(board))
    return Room(stored, placeholderTimeout: .seconds(30), fileLimit: 100, at: now)
  }

  func commit(_ actions: [Op.Action], in room: inout Room, to board: String, of store: Store)
    async throws
  {
    for (index, action) in actions.enumerated() {
      room.submit(
        Op(id: "\(room.committed.seq)-\(index)", action), by: ana, as: .editor, from: Caller(1))
    }
    _ = room.takeRecall()
    room.recalled([:], at: now)
    let taken = room.takeBatch()
    let batch = try #require(taken)
    try await withCheckedContinuation { reply in
      store.commit(batch, to: board) { reply.resume(returning: $0) }
    }.get()
    room.batchCommitted(at: now)
  }

  func new(_ id: ItemID, _ kind: String, in container: ItemID) -> Op.Action {
    .drop(Drop([.new(id, fields: ["kind": .string(kind)])], to: Destination(in: container)))
  }

  @Test func aCheckpointAndTheLogAfterItGiveTheSameStateWithItsLedger() async throws {
    let store = try Store.open(folder)
    let board = try await store.createBoard(BoardContents(board: Board(title: "Launch"))).id
    var room = try await open(board, in: store)
    let promise = DropItem.promise("p", FilePromise(name: "p", mediaType: .unknown, size: 1))
    let earlier: [Op.Action] = [
      new("todo", "list", in: .board), new("a", "card", in: "todo"), new("b", "card", in: .archive),
      .edit(Edit("a", fields: ["title": "nul \u{0} and é"])), .comment(on: "a", "Hm"),
      .delete(["b"]),
      .drop(Drop([promise], to: Destination(in: "a"))),
    ]
    try await commit(earlier, in: &room, to: board, of: store)
    #expect(try await store.load(board)?.state == room.committed)

    try await store.checkpoint(room.committed, of: board)
    try await commit([new("c", "card", in: "a")], in: &room, to: board, of: store)
    let loaded = try #require(try await store.load(board))
    #expect(loaded.state == room.committed && loaded.checkpointSeq == earlier.count)
    await store.close()
  }

  @Test func aBatchThatExpectsAnotherSeqIsRefused() async throws {
    let store = try Store.open(folder)
    let board = try await store.createBoard(BoardContents(board: Board(title: "Launch"))).id
    var (first, second) = (try await open(board, in: store), try await open(board, in: store))
    try await commit([new("one", "list", in: .board)], in: &first, to: board, of: store)
    let error = await #expect(throws: StorageError.self) {
      try await commit([new("two", "list", in: .board)], in: &second, to: board, of: store)
    }
    #expect(error?.isConflict == true)
    #expect(try await store.load(board)?.state.board.children(of: .board) == ["one"])
    await store.close()
  }

  @Test func migrationTakesOnlyTheMissingStepsAndAllOrNoneOfThem() throws {
    let database = try Database(folder.database, to: .write)
    let first: StaticString = "CREATE TABLE one (x); INSERT INTO one VALUES (1)"
    let second: StaticString = "ALTER TABLE one ADD COLUMN y DEFAULT 2"
    try Schema.migrate(database, steps: [first])

    #expect(throws: StorageError.self) {
      try Schema.migrate(database, steps: [first, second, "nonsense"])
    }
    #expect(try database.version == 1)
    try Schema.migrate(database, steps: [first, second])
    #expect(try database.rows("SELECT x + y FROM one") { $0.int(0) } == [3])
    #expect(throws: StorageError.self) { try Schema.migrate(database, steps: [first]) }
  }
}
