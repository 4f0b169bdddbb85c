import LiftboardCore
import LiftboardRecords
import LiftboardRoom
import Testing

@testable import LiftboardStorage

@Suite final class StoreTests {
  private let place: TestPlace

  init() throws { place = try TestPlace() }

  @Test func aCheckpointAndTheLogAfterItGiveTheSameStateWithItsConflicts() async throws {
    let store = try place.openStore()
    let board = try await store.createBoard(BoardContents(board: Board(title: "Launch"))).id
    var room = try await OpenBoard(board, in: store)
    let promise = DropItem.promise("p", FilePromise(name: "p", mediaType: .unknown, size: 1))
    let earlier: [Op.Action] = [
      new("todo", "list", in: .board), new("a", "card", in: "todo"), new("b", "card", in: .archive),
      .edit(Edit("a", fields: ["title": "nul \u{0} and é"])), .comment(on: "a", "Hm"),
      .delete(["b"]),
      .drop(Drop([promise], to: Destination(in: "a"))),
    ]
    try await room.commit(earlier)
    #expect(try await store.load(board)?.state == room.committed)

    await room.checkpoint()
    try await room.commit([new("c", "card", in: "a")])
    let loaded = try #require(try await store.load(board))
    #expect(loaded.state == room.committed && loaded.replayed.events == 1)
    await store.close()
  }

  @Test func aBatchThatExpectsAnotherSeqIsRefused() async throws {
    let store = try place.openStore()
    let board = try await store.createBoard(BoardContents(board: Board(title: "Launch"))).id
    var (first, second) = (
      try await OpenBoard(board, in: store), try await OpenBoard(board, in: store)
    )
    try await first.commit([new("one", "list", in: .board)])
    let error = await #expect(throws: StorageError.self) {
      try await second.commit([new("two", "list", in: .board)])
    }
    #expect(error?.isConflict == true)
    #expect(try await store.load(board)?.state.board.children(of: .board) == ["one"])
    await store.close()
  }

  @Test func migrationTakesOnlyTheMissingStepsAndAllOrNoneOfThem() throws {
    let database = try place.connect()
    let first = Schema.Step(script: "CREATE TABLE one (x INTEGER); INSERT INTO one VALUES (1)")
    let second = Schema.Step(script: "ALTER TABLE one ADD COLUMN y INTEGER DEFAULT 2")
    try Schema.migrate(database, steps: [first])

    #expect(throws: StorageError.self) {
      try Schema.migrate(database, steps: [first, second, Schema.Step(script: "nonsense")])
    }
    #expect(try database.version == 1)
    try Schema.migrate(database, steps: [first, second])
    #expect(try database.rows("SELECT x + y FROM one") { $0.int(0) } == [3])
    #expect(throws: StorageError.self) { try Schema.migrate(database, steps: [first]) }
  }
}
