import LiftboardCore
import LiftboardRecords
import Testing

@testable import LiftboardStorage

/// A new board's comments are stored ahead of it, in several transactions.
@Suite final class NewBoardTests {
  private let place: TestPlace
  private var contents = BoardContents(board: Board(title: "Imported"))

  init() throws {
    place = try TestPlace()
    let cards: [ItemID] = ["b", "a"]
    for card in cards {
      contents.board.apply(.put(card, fields: ["kind": "card", "comments": 2500]))
    }
    contents.board.apply(.place(cards, in: .archive, after: nil))
    contents.comments = (-5000..<0).map {
      Comment(id: $0, card: cards[$0 & 1], author: "Ana", at: "2027-01-01T00:00:00Z", text: "\($0)")
    }
  }

  private func commentRows(in store: Store) async throws -> Int? {
    try await store.readers.read { try $0.first("SELECT count(*) FROM comments") { $0.int(0) } }
  }

  @Test func allOfThemComeBackInOrder() async throws {
    try #require(contents.comments.count * SlicedWrites.rowBytes > SlicedWrites.sliceBytes)
    let store = try place.openStore()
    let board = try await store.createBoard(contents).id
    var found = BoardContents(board: try #require(try await store.load(board)).state.board)
    for card in found.board.children(of: .archive) {
      found.comments += try await store.comments(on: card, of: board, after: .min, limit: .max)
        .entries
    }
    found.comments.sort { $0.id < $1.id }
    var numbered = contents
    #expect(numbered.board.numberCards() > 0)
    #expect(found == numbered)
    await store.close()
  }

  @Test func aBoardThatCannotBeStoredLeavesNone() async throws {
    let store = try place.openStore()
    try await store.writer.write { database in
      try database.send("CREATE UNIQUE INDEX one_of_each_title ON boards (title)")
    }
    _ = try await store.createBoard(BoardContents(board: Board(title: "Imported")))
    await #expect(throws: StorageError.self) { try await store.createBoard(contents) }
    await store.maintenance.settle()
    #expect(try await commentRows(in: store) == 0)
    await store.close()
  }

  @Test func aStartSweepsAwayThoseWhoseBoardNeverCame() async throws {
    do {
      let store = try place.openStore()
      _ = try await store.createBoard(contents)
      try await store.writer.write { [comment = contents.comments[0]] database in
        try BoardRows(database: database, id: "unfinished").discard()
        try BoardRows(database: database, id: "unfinished").insert(comment)
      }
      await store.close()
    }
    let store = try place.openStore()
    await store.maintenance.settle()
    #expect(try await commentRows(in: store) == contents.comments.count)
    await store.close()
  }
}
