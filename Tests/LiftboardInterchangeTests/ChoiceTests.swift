import LiftboardCore
import LiftboardInterchange
import LiftboardJSON
import Testing

@Suite struct ChoiceTests {
  private static let sheet = Array("Title,Status,Room,Who\nHem,Open,Attic,\"Malli, Kai\"\n".utf8)

  private func preview(_ bytes: [UInt8]) throws -> JSON {
    try JSON(parsing: ImportPreview(bytes, options: ImportOptions(), at: now).encoded())
  }

  @Test func aChosenColumnTakesItsRoleFromTheOneThatHadIt() throws {
    let result = try imported(Self.sheet) { $0.columns = [("room", .list), ("#4", .assignees)] }
    #expect(result.outline() == "Attic[Hem]" && result["Hem", "custom"] == ["Status": "Open"])
    #expect(result["Hem", "assignees"] == ["Malli", "Kai"])
    #expect(result.report.reading.columns.map(\.use) == [.title, .custom, .list, .assignees])
  }

  @Test func aColumnThatIsNotThereIsNamed() {
    #expect(throws: ImportError.unknownColumn("“9”")) {
      try imported(Self.sheet) { $0.columns = [("9", .list)] }
    }
  }

  @Test func theLayoutCanBeChosen() throws {
    #expect(
      try imported("Attic,Hall\nHem,Cut\n".utf8) { $0.layout = .lists }.outline()
        == "Attic[Hem] Hall[Cut]")
  }

  @Test func aPreviewHasTheFirstCardsAndHowTheyWereRead() throws {
    let preview = try preview(Self.sheet + String(repeating: "Cut,Open\n", count: 9).utf8)
    let list = try #require(preview["lists"]?.array?.first)
    #expect(list["count"] == 10 && list["cards"]?.array?.count == 4)
    #expect(
      preview["reading"]?["columns"]?.array?[2] == [
        "number": 3, "heading": "Room", "use": "custom", "example": "Attic",
      ])
  }

  @Test func aPreviewOfASheetWithNoTitlesOffersItsColumns() throws {
    let preview = try preview(Array("Amount,Balance\n1,2\n3,4\n".utf8))
    #expect(preview["problem"]?.string == ImportError.noTitleColumn.description)
    #expect(preview["reading"]?["columns"]?.array?.count == 2 && preview["report"] == nil)
  }

  @Test func cardsJoinOpenListsOfTheirListsName() throws {
    let target = try imported("## to do\n## Done\n")
    let file = try imported("## To do\n- Hem\n## Later\n- Cut\n")
    let blocks = file.contents.placement(on: target.board).map { block in
      (block.items.map { file.board[$0]?.title ?? "" } + [
        target.board[block.container]?.title ?? ""
      ]).joined(separator: " in ")
    }
    #expect(blocks == ["Hem in to do", "Later in Imported board"])
  }

  @Test func theJSONExportKeepsSettingsViewsVotesAndEditedComments() async throws {
    let first = try imported(
      """
      {"items": {"board": {"kind": "board", "title": "A", "voteBudget": 3, "stack": true, "showAuthors": true, "timer": {"seconds": 60}},
        "l": {"kind": "list", "title": "l", "archiveAfter": 7, "onEnter": {"fields": {"due": "+3"}}},
        "c": {"kind": "card", "title": "c", "number": 9, "votes": {"p": 2}, "author": "Kai", "coverColor": "red"},
        "v": {"kind": "view", "title": "v", "query": "view=table"}},
       "children": {"board": ["l"], "l": ["c"], "$views": ["v"]},
       "comments": [{"item": "c", "name": "Kai", "text": "Hm", "at": "2027-01-01T00:00:00Z", "edited": "2027-01-02T00:00:00Z"}]}
      """)
    #expect(first.report.notes == [] && first.outline(.views) == "v")
    #expect(first.board[.board]?.fields.count == 6 && first["c", "votes"] == ["p": 2])
    #expect(first.contents.comments.map(\.edited) == ["2027-01-02T00:00:00Z"])
    #expect(
      try await imported(ExportFormat.json.export(first.contents, id: "b")).contents
        == first.contents)
  }
}
