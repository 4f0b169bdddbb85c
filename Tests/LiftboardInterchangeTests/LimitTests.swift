import LiftboardCore
import LiftboardInterchange
import Testing

@Suite struct LimitTests {
  @Test func cardsPastTheLastLevelMoveUpToIt() throws {
    let result = try imported(
      (0..<6).map { String(repeating: "  ", count: $0) + "- \($0)\n" }.joined())
    #expect(result.outline() == "Cards[0[1[2[3 4 5]]]]")
    #expect(result.hasNote("2 cards lay deeper than 4 levels"))
  }

  @Test func longTextsAreCutBetweenCharacters() throws {
    let long = String(repeating: "看", count: 100_000)
    let result = try imported("Title,Notes\n\(long),\(long)\n")
    let title = String(long.prefix(Limits.titleCharacters))
    #expect(
      result[title, "description"]?.string == String(long.prefix(Limits.descriptionBytes / 3)))
    #expect(result.hasNote("2 texts were longer than a board allows"))
  }

  @Test func aCardTakesOnlySoManyFiles() throws {
    let ids = (0..<Limits.cardFiles + 2).map { "f\($0)" }
    let entries = ids.map { #"{"id": "\#($0)", "name": "n", "mediaType": "a/b", "size": 2}"# }
    let files = ids.map { #""\#($0)": {"bytes": "aGk="}"# }
    let result = try imported(
      """
      {"items": {"a": {"kind": "card", "files": [\(entries.joined(separator: ","))]}},
       "children": {"archive": ["a"]}, "files": {\(files.joined(separator: ","))}}
      """)
    #expect(result.board["a"]?.files.count == Limits.cardFiles)
    #expect(result.contents.files.count == Limits.cardFiles)
    #expect(result.hasNote("2 attachments were left out, since a card holds at most 250."))
  }

  @Test func aLetterKeepsOnlySoManyMarks() throws {
    let letter = { (marks: Int) in "e" + String(repeating: "\u{301}\u{316}", count: marks / 2) }
    #expect(try imported("Title\n\(letter(1000))é\n").outline() == "Cards[\(letter(100))é]")
  }

  @Test func aCardTakesOnlySoManyLabelsAndFields() throws {
    let names = (0...Limits.setMembers).map { "n\($0)" }.joined(separator: ",")
    let result = try imported("Title,Labels,\(names)\nA,\"\(names)\",\(names)\n")
    #expect(result["A", "labels"]?.array?.count == Limits.setMembers)
    #expect(result["A", "custom"]?.object?.count == Limits.setMembers)
    #expect(result.hasNote("1 card had more than 1000"))
  }

  @Test func aCardTakesOnlySoManyComments() throws {
    let comment = #"{"type":"commentCard","data":{"text":"x"}}"#
    let actions = repeatElement(comment, count: Limits.cardComments + 1).joined(separator: ",")
    let result = try imported(#"{"cards": [{"actions": [\#(actions)]}]}"#)
    #expect(result.report.counts.comments == Limits.cardComments)
    #expect(result.hasNote("1 comment was left out, since"))
  }

  @Test func moreItemsThanABoardHoldsAreRefused() {
    #expect(throws: ImportError.tooManyItems) {
      try imported(String(repeating: "#\n", count: Limits.boardItems))
    }
  }

  @Test func aSmallFileCannotMakeAHugeBoard() {
    let choice = String(repeating: "x", count: Limits.descriptionBytes)
    let card = #"{"customFieldItems": [{"idCustomField": "f", "idValue": "o"}]}"#
    let cards = repeatElement(card, count: 2000).joined(separator: ",")
    let field =
      #"{"id": "f", "name": "F", "options": [{"id": "o", "value": {"text": "\#(choice)"}}]}"#
    #expect(throws: ImportError.tooMuchText) {
      try imported(#"{"customFields": [\#(field)], "cards": [\#(cards)]}"#)
    }
  }

  @Test func aRowHasOnlySoManyColumns() {
    #expect(throws: ImportError.tooManyColumns(line: 3)) {
      try imported("Title,List\nA,B\n" + String(repeating: ",", count: 20_000))
    }
  }
}
