import Dispatch
import LiftboardCore
import LiftboardRecords
import LiftboardWording
import Testing

@testable import LiftboardStorage

@Suite final class MaintenanceTests {
  private let place: TestPlace
  private let store: Store
  private var board: OpenBoard

  /// An imported board of 1,000 cards, of which `secret` is in the archive.
  init() async throws {
    place = try TestPlace()
    store = try place.openStore()
    var tree = Board(title: "Imported")
    let cards = (0..<1000).map { ItemID(rawValue: "c\($0)") }
    tree.apply(.put("todo", fields: ["kind": "list"]))
    tree.apply(.place(["todo"], in: .board, after: nil))
    for card in cards { tree.apply(.put(card, fields: ["kind": "card", "title": "Imported"])) }
    tree.apply(.place(cards, in: "todo", after: nil))
    tree.apply(.put("secret", fields: ["kind": "card", "title": "Zanzibar"]))
    tree.apply(.place(["secret"], in: .archive, after: nil))
    board = try await OpenBoard(store.createBoard(BoardContents(board: tree)).id, in: store)
  }

  private func edits(_ count: Int, of card: ItemID = "c1", size: Int = 10) -> [Op.Action] {
    (0..<count).map { number in
      let text = "\(board.committed.seq + number)" + String(repeating: "x", count: size)
      return .edit(Edit(card, fields: ["description": .string(text)]))
    }
  }

  private func count(_ sql: StaticString) async throws -> Int {
    try await store.readers.read { try $0.first(sql) { $0.int(0) } ?? 0 }
  }

  @Test func theFirstCheckpointStaysAndThoseBetweenFitInTheLog() async throws {
    for _ in 0..<12 {
      try await board.commit(edits(10, size: 2000))
      await board.checkpoint()
    }
    let kept = try await board.checkpoints()
    #expect(kept.first?.seq == 0 && kept.first?.board["c1"]?.fields["description"] == nil)
    #expect(kept.last == board.committed)
    #expect((4..<13).contains(kept.count))
    let between = try await count(
      "SELECT CAST(sum(bytes) AS BIGINT) FROM checkpoints WHERE seq BETWEEN 1 AND 119")
    #expect(try await between <= count("SELECT sum(length(event) + length(reversal)) FROM events"))
    #expect(try await count("SELECT count(*) FROM documents") == kept.count)
    await store.close()
  }

  @Test func erasingACardRewritesOnePartOfEachCheckpoint() async throws {
    try await board.commit(edits(1))
    await board.checkpoint()
    let read: @Sendable (Database) throws -> [[UInt8]] = {
      try $0.rows("SELECT bytes FROM document_parts ORDER BY document, number") { $0.bytes(0) }
    }
    let before = try await store.readers.read(read)
    try await board.commit([.delete(["secret"])])
    await store.maintenance.settle()
    let after = try await store.readers.read(read)
    #expect(before.count > 4 && zip(before, after).count(where: !=) == 2)
    #expect(try await board.checkpoints().map { $0.board["secret"]?.title } == ["", ""])
    #expect(try await store.load(board.id)?.state == board.committed)
    await store.close()
  }

  @Test func aCheckpointFromBeforeAnErasureDoesNotBringTheTextBack() async throws {
    try await board.commit(edits(1))
    let earlier = board.committed
    try await board.commit([.delete(["secret"])])
    await store.maintenance.settle()
    await board.checkpoint(earlier)
    #expect(try await board.checkpoints().allSatisfy { $0.board["secret"]?.title == "" })
    await store.close()
  }

  @Test func deletedTextIsHiddenWhileTheErasingHasNotBegun() async throws {
    try await board.commit([
      .edit(
        Edit("secret", fields: ["description": .string(String(repeating: "Zanzibar", count: 2000))])
      ),
      .comment(on: "secret", "Zanzibar"), .comment(on: "c1", "Zanzibar"),
    ])
    // Background work is done in order, so this holds it all up.
    let gate = DispatchSemaphore(value: 0)
    await withCheckedContinuation { reached in
      store.saveCheckpoint(board.committed, of: board.id) {
        reached.resume()
        gate.wait()
      }
    }
    try await board.commit([.delete(["secret"]), .uncomment("c1", id: 3)])

    #expect(try await count("SELECT count(*) FROM comments") == 1)
    let comments = try await store.comments(on: "secret", of: board.id, before: .max, limit: 9)
    #expect(comments.entries.isEmpty)
    let events = try await store.events(on: board.id, after: 0, limit: 9).entries
    #expect(events.count == 5 && !events.contains { $0.hasSecret })
    gate.signal()
    await store.maintenance.settle()
    #expect(try await count("SELECT count(*) FROM comments") == 0)
    #expect(
      try await store.events(on: board.id, after: 0, limit: 9).entries.map(\.encoded)
        == events.map(\.encoded))
    await store.close()
  }

  @Test func aCardsEventsAreFoundOnBothSidesOfTheIndex() async throws {
    var expected: [Int] = []
    for size in [10, 20_000, 10] {
      try await board.commit(edits(900))
      try await board.commit(edits(2, of: "c2", size: size))
      expected += [board.committed.seq - 1, board.committed.seq]
    }
    store.maintenance.schedule(board.id)
    await store.maintenance.settle()
    try await board.commit(edits(1, of: "c2", size: 20_000))
    expected.append(board.committed.seq)
    try #require((1..<board.committed.seq).contains(await count("SELECT indexed_seq FROM boards")))

    var found: [Int] = []
    for _ in 0..<3 {
      let page = try await store.summaries(
        on: board.id, matching: ActivityQuery(item: "c2"), before: found.last ?? .max, limit: 3)
      found += page.entries.map(\.seq)
      #expect(page.hasMore == (found.count < expected.count))
    }
    #expect(found == expected.reversed())
    await store.close()
  }

  @Test func aDeletedBoardLeavesNoRow() async throws {
    try await store.changeAccess { [id = board.id] _, changes in
      changes = [
        .saveAccount(Account(id: "b", handle: "ben", name: "Ben", color: 0, created: 0)),
        .setMember(board: id, account: "b", .editor),
        .audit(board: id, AuditEntry(.linksOff, by: "Ben", account: "b", at: 0)),
      ]
    }
    try await store.mark(board.id, for: "b", starred: true, seen: 0)
    try await store.setWatching(true, "c1", on: board.id, account: "b")
    try await store.setClaim("c1", of: "b", on: board.id)
    try await board.commit(edits(700) + edits(2, size: 20_000) + [.comment(on: "c1", "Hm")])
    await board.checkpoint()
    await store.maintenance.settle()
    try #require(await count("SELECT count(*) FROM notices") == 1)
    try await store.deleteBoard(board.id)
    await store.maintenance.settle()
    let tables = try await store.readers.read { database in
      try database.rows(
        database.either(
          sqlite:
            "SELECT name FROM pragma_table_list WHERE type != 'shadow' AND name NOT LIKE 'sqlite%'",
          postgres: "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
      ) { $0.text(0) }
    }
    let rowCounts: [String: StaticString] = [
      "boards": "SELECT count(*) FROM boards", "events": "SELECT count(*) FROM events",
      "results": "SELECT count(*) FROM results", "comments": "SELECT count(*) FROM comments",
      "files": "SELECT count(*) FROM files", "file_uses": "SELECT count(*) FROM file_uses",
      "thumbnails": "SELECT count(*) FROM thumbnails", "epochs": "SELECT count(*) FROM epochs",
      "documents": "SELECT count(*) FROM documents", "erasures": "SELECT count(*) FROM erasures",
      "document_parts": "SELECT count(*) FROM document_parts",
      "comment_edits": "SELECT count(*) FROM comment_edits",
      "transfers": "SELECT count(*) FROM transfers", "timers": "SELECT count(*) FROM timers",
      "webhooks": "SELECT count(*) FROM webhooks", "feeds": "SELECT count(*) FROM feeds",
      "webhook_deliveries": "SELECT count(*) FROM webhook_deliveries",
      "checkpoints": "SELECT count(*) FROM checkpoints",
      "item_events": "SELECT count(*) FROM item_events",
      "discarded_boards": "SELECT count(*) FROM discarded_boards",
      "members": "SELECT count(*) FROM members", "links": "SELECT count(*) FROM links",
      "audit": "SELECT count(*) FROM audit", "claims": "SELECT count(*) FROM claims",
      "board_marks": "SELECT count(*) FROM board_marks", "watches": "SELECT count(*) FROM watches",
      "items": "SELECT count(*) FROM items", "assignees": "SELECT count(*) FROM assignees",
      "search_entries": "SELECT count(*) FROM search_entries",
      "search": "SELECT count(*) FROM search", "notices": "SELECT count(*) FROM notices",
    ]
    let others = [
      "secrets", "settings", "accounts", "credentials", "mail_queue", "format", "blobs",
      "blob_pins", "blob_tombstones", "servers", "leases", "access_log",
    ]
    #expect(
      Set(tables).subtracting(others) == Set(rowCounts.keys), "A new table needs purging too.")
    for (table, sql) in rowCounts { #expect(try await count(sql) == 0, "\(table)") }
    await store.close()
  }

  @Test func oneBoardsFailingWriteFailsNoOtherInItsGroup() async throws {
    var other = try await OpenBoard(
      store.createBoard(BoardContents(board: Board(title: "Other"))).id, in: store)
    try await board.commit([.comment(on: "c1", "Hm")])
    try await store.writer.write { try $0.send("CREATE UNIQUE INDEX fail ON comments (text)") }
    let batches = [
      (board.id, try board.decide([.comment(on: "c1", "Hm")])),
      (other.id, try other.decide([new("list", "list", in: .board)])),
    ]
    let (outcomes, report) = AsyncStream.makeStream(of: Bool.self)
    // Both wait while the writer is busy, and so share a group.
    store.writer.queue.sync {
      for (id, batch) in batches {
        store.commit(batch, to: id) { report.yield((try? $0.get()) != nil) }
      }
    }
    #expect(await outcomes.prefix(2).reduce([]) { $0 + [$1] } == [false, true])
    #expect(try await store.load(other.id)?.state.seq == 1)
    await store.close()
  }
}

extension PastEvent {
  fileprivate var hasSecret: Bool {
    encoded.indices.contains { encoded[$0...].starts(with: "Zanzibar".utf8) }
  }
}
