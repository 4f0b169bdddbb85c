import LiftboardCore
import LiftboardRecords
import Testing

@testable import LiftboardStorage

@Suite struct SearchTests {
  @Test func bothDatabasesFindTheSameCardsInTheSameOrder() async throws {
    let place = try TestPlace()
    let store = try place.openStore()
    try await store.changeAccess { _, changes in
      changes = [.saveAccount(Account(id: "b", handle: "ben", name: "Ben", color: 0, created: 0))]
    }
    let id = try await store.createBoard(BoardContents(board: Board(title: "B")), owner: "b").id
    var board = try await OpenBoard(id, in: store)
    let long = String(repeating: "x", count: 40)
    let cards: [(ItemID, title: String, text: String)] = [
      ("a", "Follow-up call", "with the Café"), ("b", "Up to follow", "東京 都"),
      ("c", "Say follow", "up \(long)a"), ("d", "京都\0kyoto", "\(long)b"),
      // It has more words, and more of one word, than a `tsvector` has positions for.
      ("e", "Long", String(repeating: "u f ", count: 9000) + "follow up"),
    ]
    try await board.commit([new("todo", "list", in: .board)])
    for (card, title, text) in cards {
      try await board.commit([
        new(card, "card", in: "todo", title: title),
        .edit(Edit(card, fields: ["description": .string(text)])),
      ])
    }
    store.maintenance.schedule(id)
    await store.maintenance.settle()

    let expected = [
      "follow": "cbae", "fol": "cbae", "f": "e", "llow": "", "follow-up": "ae", "up follow": "baec",
      "fol up": "", "CALL cafe": "a", "京都": "db", "都京": "", "kyoto": "d", "\(long)a": "c",
      long: "dc", "\(long) up": "", "%": "", "up_to": "b", "'\\ say": "c",
    ]
    for (text, cards) in expected {
      let found = try await store.search(text, for: "b", limit: 9).entries
      #expect(found.map(\.item.rawValue).joined() == cards, "\(text)")
    }
    await store.close()
  }
}
