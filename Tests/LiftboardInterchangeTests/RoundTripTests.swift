import LiftboardCore
import LiftboardInterchange
import Testing

@Suite struct RoundTripTests {
  private let fields = [
    "title", "description", "done", "due", "labels", "assignees", "url", "custom",
  ]

  @Test(arguments: 0..<100) func jsonComesBackAsAnEqualBoard(seed: Int) async throws {
    let contents = BoardMaker(seed: seed).contents
    let result = try await imported(ExportFormat.json.export(contents, id: "b"))
    #expect(result.contents == contents)
    #expect(result.report.notes == [])
  }

  @Test(arguments: 0..<100) func csvKeepsEveryCardsTextAndPlace(seed: Int) async throws {
    let contents = BoardMaker(seed: seed).contents
    let result = try await imported(
      ExportFormat.csv.export(contents, id: "b"), name: "Board \(seed).csv")
    for root in [ItemID.board, .archive] {
      #expect(
        result.board.shape(of: root, fields: fields)
          == contents.board.shape(of: root, fields: fields))
    }
    #expect(result.report.notes == [])
  }

  @Test(arguments: 0..<100) func markdownKeepsWhatIsOnTheBoard(seed: Int) async throws {
    let contents = BoardMaker(seed: seed, padsTexts: false).contents
    let result = try await imported(ExportFormat.markdown.export(contents, id: "b"))
    #expect(
      result.board.shape(of: .board, fields: fields)
        == contents.board.shape(of: .board, fields: fields))
    #expect(result.report.notes == [])
  }

  @Test(arguments: 0..<15) func aDamagedFileGivesASoundBoardOrAnError(seed: Int) async throws {
    var random = SeededRandom(state: UInt64(seed))
    let contents = BoardMaker(seed: seed % 5).contents
    var originals: [[UInt8]] = []
    for format in ExportFormat.allCases {
      originals.append(try await format.export(contents, id: "b"))
    }
    originals += [TrelloTests.board, ToolSheetTests.jira, ToolSheetTests.trello].map {
      Array($0.utf8)
    }
    let hazards = Array("\"\\,;\r\n\t{}[]:-#019 ".utf8) + [0, 0xC3, 0xFF]
    var boards = 0
    for original in originals {
      for _ in 0..<4 {
        var bytes = original
        for _ in 0...random.below(3) {
          let start = random.below(bytes.count)
          let end = min(start + random.pick([0, 1, 1, 30]), bytes.count)
          bytes.replaceSubrange(start..<end, with: [random.pick(hazards)])
        }
        if (try? imported(bytes)) != nil { boards += 1 }
        _ = try? imported(Array(bytes.prefix(random.below(bytes.count))))
      }
    }
    #expect(boards > 0, "The damage left nothing to check.")
  }
}
