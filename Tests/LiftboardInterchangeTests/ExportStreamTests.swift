import LiftboardCore
import LiftboardInterchange
import LiftboardJSON
import LiftboardProtocol
import LiftboardRecords
import Testing

/// Every file is `fileSize` bytes, given in chunks whose size is no multiple of three.
private actor Source: ExportSource {
  struct Failure: Error {}

  nonisolated let missingFiles: Set<String>
  private let all: [LiftboardCore.Comment]
  private let fileSize: Int
  private(set) var bytesRead = 0
  private(set) var commentReads = 0

  init(comments: [LiftboardCore.Comment] = [], fileSize: Int = 0, missing: Set<String> = []) {
    (all, self.fileSize, missingFiles) = (comments, fileSize, missing)
  }

  static func bytes(_ range: Range<Int>) -> [UInt8] { range.map { UInt8($0 % 251) } }

  /// As the store does, it may answer only some.
  func comments(from cursors: [CommentCursor], limit: Int) -> [[LiftboardCore.Comment]] {
    commentReads += 1
    return cursors.prefix(commentReads.isMultiple(of: 3) ? 2 : 100).map { cursor in
      Array(all.filter { $0.card == cursor.card && $0.id >= cursor.nextID }.prefix(limit))
    }
  }

  func bytes(ofFile id: String, at offset: Int) throws -> [UInt8] {
    if id == "broken" || missingFiles.contains(id) { throw Failure() }
    let chunk = Self.bytes(offset..<min(offset + 10_000, fileSize))
    bytesRead += chunk.count
    return chunk
  }

  func thumbnail(ofFile id: String) -> [UInt8]? { nil }
}

@Suite struct ExportStreamTests {
  private func board(cards: [JSONObject]) -> Board {
    var board = Board(title: "Fair")
    board.apply(.put("l", fields: ["kind": "list", "title": "List"]))
    board.apply(.place(["l"], in: .board, after: nil))
    let ids = cards.indices.map { ItemID(rawValue: "c\($0)") }
    for (id, fields) in zip(ids, cards) {
      board.apply(.put(id, fields: ["kind": "card", "title": "Card"]))
      board.apply(.put(id, fields: fields))
    }
    board.apply(.place(ids, in: "l", after: nil))
    return board
  }

  private func board(files: KeyValuePairs<String, Int>) -> Board {
    let entries = files.map {
      AttachedFile(id: $0, name: $0, mediaType: .unknown, size: $1, hasThumbnail: false).entry
    }
    return board(cards: [["files": .array(entries)]])
  }

  private func read(_ format: ExportFormat, _ board: Board, from source: Source = Source())
    async throws -> [UInt8]
  {
    let stream = format.stream(of: board, id: "b", source: source)
    var chunks: [[UInt8]] = []
    while let chunk = try await stream.next() { chunks.append(chunk) }
    #expect(chunks.allSatisfy { (1...256 << 10).contains($0.count) })
    #expect(chunks.dropLast().allSatisfy { $0.count >= 64 << 10 })
    #expect(try await stream.next() == nil)
    return chunks.flatMap(\.self)
  }

  @Test(arguments: 0..<10) func jsonHoldsTheSnapshotByteForByte(seed: Int) async throws {
    var board = BoardMaker(seed: seed).contents.board
    let long = JSON.string(String(repeating: "x", count: 200_000))
    board.apply(.put(.board, fields: ["custom": ["a": long, "b": long], "labels": ["x", "y"]]))
    let snapshot = Snapshot(id: "b", board: board).encoded().dropFirst().dropLast()
    let export = try await read(.json, board)
    let start = try #require(export.firstRange(of: #""id":"b","seq":"#.utf8)).lowerBound
    #expect(export[start...].starts(with: snapshot))
  }

  @Test func commentsComeInTheOrderOfTheirIDsUpToTheBoardsSeq() async throws {
    var board = board(cards: Array(repeating: ["comments": 1], count: 7))
    board.seq = 90
    let comments = (-20..<100).map { id in
      let card = ItemID(rawValue: "c\(id < 0 ? 3 : id * id / 50 % 7)")
      return LiftboardCore.Comment(id: id, card: card, author: "Ana", at: "", text: "Hm")
    }
    let export = try JSONObject(
      decoding: await read(.json, board, from: Source(comments: comments)))
    #expect(try export.required("comments") == comments.filter { $0.id <= 90 })
  }

  @Test(arguments: [1, 3, 40, 300]) func commentsOfManyCardsAreMergedInFewReads(cards: Int)
    async throws
  {
    var board = board(cards: Array(repeating: ["comments": 1], count: cards))
    board.seq = 600
    let comments = (1...600).map { id in
      let card = ItemID(rawValue: "c\(id * id / 7 % cards)")
      return LiftboardCore.Comment(id: id, card: card, author: "Ana", at: "", text: "Hm")
    }
    let source = Source(comments: comments)
    let export = try JSONObject(decoding: await read(.json, board, from: source))
    #expect(try export.required("comments") == comments)
    #expect(await source.commentReads <= 200)
  }

  @Test func aFileIsReadOnlyAsTheExportIs() async throws {
    let source = Source(fileSize: 50 << 20)
    let stream = ExportFormat.json.stream(
      of: board(files: ["f": 50 << 20]), id: "b", source: source)
    for _ in 0..<2 { _ = try await stream.next() }
    #expect(await source.bytesRead < 256 << 10)
  }

  @Test func lettingGoOfAStreamFreesItsSource() async throws {
    weak var freed: Source?
    do {
      let source = Source(fileSize: 1 << 20)
      freed = source
      _ = try await ExportFormat.json.stream(
        of: board(files: ["f": 1 << 20]), id: "b", source: source
      )
      .next()
    }
    while freed != nil { await Task.yield() }
  }

  @Test func missingAndShortFilesAreNamedAndTheRestComeBack() async throws {
    let board = board(files: ["whole": 100_001, "gone": 5, "short": 200_000])
    let export = try await read(.json, board, from: Source(fileSize: 100_001, missing: ["gone"]))
    #expect(try JSON(parsing: export)["missingFiles"] == ["gone"])
    let result = try imported(export)
    #expect(result.contents.files.mapValues(\.bytes) == ["whole": Source.bytes(0..<100_001)])
    #expect(result.hasNote("2 attachments were left out"))
  }

  @Test func theSourcesErrorReachesTheReader() async {
    await #expect(throws: Source.Failure.self) {
      try await read(.json, board(files: ["broken": 1]))
    }
  }

  @Test func onlyJSONCarriesFilesAndTheSmallestFirst() {
    let board = board(files: ["large": 100 << 20, "medium": 30 << 20, "small": 1])
    #expect(ExportFormat.json.files(of: board).map(\.id) == ["small", "medium"])
    #expect(ExportFormat.csv.files(of: board).isEmpty)
  }

  @Test func aSheetHasAColumnForEachOfManyFieldNames() async throws {
    let board = board(
      cards: (0..<600).map { ["custom": .object(JSONObject(members: [("n\($0)", "v")]))] })
    let rows = try await read(.csv, board).split(separator: 0x0A)
    #expect(rows.count == 601)
    for (number, row) in rows.dropFirst().enumerated() {
      let cells = row.dropLast().split(separator: 0x2C, omittingEmptySubsequences: false)
      #expect(cells.count == 612 && cells[12 + number] == [0x76])
    }
  }
}
