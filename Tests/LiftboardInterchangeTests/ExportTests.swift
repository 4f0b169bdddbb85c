import LiftboardCore
import LiftboardInterchange
import LiftboardRecords
import Testing

@Suite struct ExportTests {
  private let markdown = """
    # Fair

    ## To do

    - [ ] Tent \\*big\\* for R&D\u{20}\u{20}
      **Due:** 2027-03-01\u{20}\u{20}
      **Labels:** Dry (sky)\u{20}\u{20}
      **Cost:** -5
      > One, "two"
      - [x] =1+1

    ## Done

    """

  private func export(_ format: ExportFormat, of contents: BoardContents) async throws -> String {
    String(decoding: try await format.export(contents, id: "b"), as: UTF8.self)
  }

  @Test func markdownIsAnOutlineToRead() async throws {
    #expect(try await export(.markdown, of: imported(markdown).contents) == markdown)
  }

  @Test func csvIsWhatExcelExpectsAndHasNoFormulas() async throws {
    #expect(
      try await export(.csv, of: imported(markdown).contents) == """
        \u{FEFF}Title,List,Description,Done,Due,Labels,Assignees,Link,Archived,List archived,\
        Card ID,Parent ID,Cost\r
        Tent *big* for R&D,To do,"One, ""two\"\"",false,2027-03-01,Dry (sky),,,false,false,in-6,,'-5\r
        '=1+1,To do,,true,,,,,false,false,in-7,in-6,\r

        """)
  }

  @Test(arguments: [ExportFormat.csv, .markdown])
  func placeholdersAndDiscardedLabelsAreLeftOut(format: ExportFormat) async throws {
    var contents = try imported(markdown).contents
    let list = try #require(contents.board.firstChild(of: .board))
    contents.board.apply(.put("p", fields: ["kind": "placeholder", "title": "upload.png"]))
    contents.board.apply(.place(["p"], in: list, after: nil))
    contents.board.apply(.place(contents.board.children(of: .labels), in: .archive, after: nil))
    let text = try await export(format, of: contents)
    #expect(text.contains("Tent") && !text.contains("upload.png") && !text.contains("Dry"))
  }

  @Test(arguments: [
    ("看板 Plan", "看板 Plan.md"), ("../a/b:\r\n\"c\"", "a b c.md"), (" ? ", "Board.md"),
    (String(repeating: "看", count: 99), String(repeating: "看", count: 66) + ".md"),
  ])
  func aFileNameKeepsItsScriptAndLosesWhatFileSystemsRefuse(title: String, name: String) {
    #expect(ExportFormat.markdown.fileName(forBoardTitled: title) == name)
  }
}
