import LiftboardInterchange
import Testing

@Suite struct MarkdownTests {
  @Test(arguments: [
    "# Fair\n\n## To do\n- Tent\n  - Peg\n- Stalls\n\n## Done\n",
    "# Fair\r\n### To do ###\r\n* Tent\r\n\t+ Peg\r\n * Stalls\r\n### Done",
    "Fair\n====\n\nTo do\n-----\n1. Tent\n   1) Peg\n2. Stalls\n\nDone\n----\n",
    "---\nplugin: board\ntags:\n- a\n---\n# Fair\n## To do\n• **Tent**\n    • Peg\n• Stalls\n***\n## Done\n",
    "# Fair\n## To do\n### Tent\n- Peg\n### Stalls\n## Done\n",
  ])
  func headingsAreListsAndBulletsAreCards(text: String) throws {
    let result = try imported(text)
    #expect(result.outline() == "To do[Tent[Peg] Stalls] Done")
    #expect(result.report.format == .markdown && result.report.title == "Fair")
  }

  @Test func headingsOfOneLevelAreAllLists() throws {
    let result = try imported("- Loose\n# To do\n- Tent\n# Done\n", name: "Fair.md")
    #expect(result.outline() == "Cards[Loose] To do[Tent] Done" && result.report.title == "Fair")
  }

  @Test func anOnlyHeadingNamesBothTheBoardAndItsList() throws {
    let result = try imported("# Shopping\n- Milk\n")
    #expect(result.outline() == "Shopping[Milk]" && result.report.title == "Shopping")
  }

  @Test func ticksStrikesAndLinksAreRead() throws {
    let result = try imported("- [x] A\n- [ ] B\n- ~~C~~\n- [D](https://example.com/d)\n")
    #expect(["A", "B", "C"].map { result[$0, "done"] } == [true, nil, true])
    #expect(result["D", "url"] == "https://example.com/d")
  }

  @Test func textUnderABulletIsItsDescriptionEvenWithCodeInIt() throws {
    let result = try imported("- A\n  One\n\n  ```\n  # two\n    - three\n  ```\n- B\n")
    #expect(result.outline() == "Cards[A B]")
    #expect(result["A", "description"] == "One\n\n```\n# two\n  - three\n```")
  }

  @Test func textOfNoCardIsReported() throws {
    let result = try imported("## List\nIntro\n- A\n\nOutro\n")
    #expect(result["A", "description"] == nil)
    #expect(
      result.hasNote(
        "2 lines of text that belonged to no card could not come in. The first is “Intro”."))
  }

  @Test func commasDoNotMakeMarkdownASheet() throws {
    let result = try imported("## Tasks, notes\n- Title, list\n  Name, status\n  a, b\n  c, d\n")
    #expect(result.outline() == "Tasks, notes[Title, list]")
  }
}
