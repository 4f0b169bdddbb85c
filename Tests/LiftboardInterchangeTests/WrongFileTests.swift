import LiftboardInterchange
import Testing

@Suite struct WrongFileTests {
  private static let zip: [UInt8] = [0x50, 0x4B, 3, 4, 0, 0]

  @Test(arguments: [
    ("", ImportError.empty), ("\u{FEFF} \r\n", .empty),
    ("Dear all,\nthe fair is on Friday.\n", .unknownFormat),
    ("\n<!DOCTYPE html><title>Log in</title>", .unsupported(.webPage)),
    ("<?xml version=\"1.0\"?><rss/>", .unsupported(.xml)), ("%PDF-1.7", .unsupported(.document)),
    (#"{"name": "Tent", "idList": "l1", "checklists": [], "actions": []}"#, .oneTrelloCard),
    (#"{"boards": []}"#, .severalBoards), (#"[{"lists": []}]"#, .severalBoards),
    (#"{"name": "a package"}"#, .unknownJSON),
    (#"{"version": 2, "items": {}, "children": {}}"#, .newerBackup),
    ("{\"lists\": [],\n \"é\": NaN}", .brokenJSON(line: 2, column: 7)),
    ("// Fair\n{\"lists\": []}", .brokenJSON(line: 1, column: 1)),
    (#"{"lists": []}{"#, .brokenJSON(line: 1, column: 14)),
    ("Amount,Balance\n1,2\n3,4\n", .noTitleColumn), ("List,Due\nA,2027-01-01\n", .noTitleColumn),
    ("Chore,Progress\nSweep,Done\nDust,Half\n", .noTitleColumn),
    ("Title,List\n,\n", .noRows), ("Title,Notes\nA,\"x\ny\"\nB,\"cut", .unclosedQuote(line: 4)),
    ("Summary,Issue key,Status\nA,F-1,Open\nB,F-", .cutOffRow(line: 3)),
  ])
  func aWrongTextIsNamedForWhatItIs(text: String, error: ImportError) {
    #expect(throws: error) { try imported(text) }
  }

  @Test(
    arguments: [
      (zip + Array("xl/workbook.xml".utf8), UnsupportedFile.workbook),
      (zip + Array("mimetypeapplication/vnd.oasis.opendocument.spreadsheet".utf8), .workbook),
      (zip + Array("word/document.xml".utf8), .document), (zip, .archive),
      ([0xD0, 0xCF, 0x11, 0xE0, 0xA1], .workbook), ([0x1F, 0x8B, 8], .archive),
      ([0x89, 0x50, 0x4E, 0x47], .image), (Array(0...255), .binary),
    ] as [([UInt8], UnsupportedFile)])
  func aBinaryFileIsNamedForWhatItIs(bytes: [UInt8], kind: UnsupportedFile) {
    #expect(throws: ImportError.unsupported(kind)) { try imported(bytes) }
  }

  @Test func jsonThatIsCutOffAnywhereIsSaidToBe() {
    let whole = Array(
      #"{"name": "看\u677f\\", "closed": false, "lists": [{"pos": -1.5e3}, null]}"#.utf8)
    for length in 1..<whole.count {
      #expect(throws: ImportError.cutOffJSON) { try imported(Array(whole.prefix(length))) }
    }
  }

  @Test func endlessNestingIsRefused() {
    #expect(throws: ImportError.nestedTooDeep) {
      try imported(String(repeating: "[", count: 100_000))
    }
  }
}
