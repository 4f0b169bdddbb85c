import LiftboardCore
import LiftboardInterchange
import Testing

/// However a sheet was saved, it gives the board that the clean one does.
@Suite struct SavedSheetTests {
  private static let rows = [
    ["Title", "List", "Description", "Due", "Labels", "Cost"],
    ["Café “Zoë”", "To do", "One; two,\n\"three\"", "2027-03-14", "food, drink", "5 €"],
    ["Task", "Done", "", "2027-01-19", "", ""],
  ]

  private static func saved(
    _ rows: [[String]] = rows, separator: String = ",", lineEnd: String = "\n",
    quotesAll: Bool = false
  ) -> String {
    let lines = rows.map { row in
      row.map { cell in
        let needsQuotes = quotesAll || cell.contains { "\n\"\(separator.prefix(1))".contains($0) }
        return needsQuotes ? "\"\(cell.replacing("\"", with: "\"\""))\"" : cell
      }.joined(separator: separator) + "\n"
    }
    return lines.joined().replacing("\n", with: lineEnd)
  }

  private static let texts: [String: String] = [
    "semicolons": saved(separator: ";"),
    "tabs": saved(separator: "\t"),
    "spaces after commas": saved(separator: ", "),
    "sep line": "sep=|\r\n" + saved(separator: "|"),
    "quoted sep line": "\"sep=;\"\n" + saved(separator: ";"),
    "all quoted": saved(quotesAll: true),
    "CR LF": saved(lineEnd: "\r\n"),
    "CR": saved(lineEnd: "\r"),
    "no last line end": String(saved().dropLast()),
    "short last row": String(saved().dropLast(3)),
    "byte order mark": "\u{FEFF}" + saved(),
    "other headings": saved(
      [["TASK NAME ", "status", "Notes", "due_date (ISO)", "Tags", "Cost"]] + rows[1...]),
    "reversed columns": saved(rows.map { $0.reversed() }),
    "empty last column": saved(rows.map { $0 + [""] }),
    "empty first column": saved(rows.map { [""] + $0 }),
    "title above": "Tasks,,,,,\n,,,,,\n" + saved(),
    "details above": "Name,Spring fair\nDate,2027-01-01\n\n" + saved(),
    "comment above": "# Spring fair\n" + saved(),
    "group names above": "What,,,When,,\n" + saved(),
    "empty rows": saved([rows[0], [""], rows[1], ["", "", ""], ["  "], rows[2], ["", ""]]),
    "repeated header": saved([rows[0], rows[1], rows[0], rows[2]]),
    "code fence": "```csv\n" + saved() + "```\n",
  ]

  private let clean: Import

  init() throws { clean = try imported(Self.saved()) }

  @Test func theCleanSheetIsReadRightly() {
    #expect(clean.outline() == "To do[Café “Zoë”] Done[Task]")
    #expect(clean["Café “Zoë”", "description"] == "One; two,\n\"three\"")
    #expect(clean["Café “Zoë”", "due"] == "2027-03-14")
    #expect(clean["Café “Zoë”", "labels"] == ["food", "drink"])
    #expect(clean["Café “Zoë”", "custom"] == ["Cost": "5 €"])
    #expect(clean.report.format == .csv && clean.report.notes == ["No column gave the people."])
  }

  @Test(arguments: texts.keys.sorted()) func anyLayoutGivesTheSameBoard(form: String) throws {
    #expect(try imported(#require(Self.texts[form])).contents == clean.contents)
  }

  @Test(arguments: [true, false], ["\u{FEFF}", ""])
  func utf16GivesTheSameBoard(isBigEndian: Bool, mark: String) throws {
    let bytes = (mark + Self.saved(separator: "\t", lineEnd: "\r\n")).utf16.flatMap { unit in
      withUnsafeBytes(of: isBigEndian ? unit.bigEndian : unit.littleEndian, Array.init)
    }
    #expect(try imported(bytes).contents == clean.contents)
  }

  @Test func utf32GivesTheSameBoard() throws {
    let bytes = ("\u{FEFF}" + Self.saved()).unicodeScalars.flatMap {
      withUnsafeBytes(of: $0.value.littleEndian, Array.init)
    }
    #expect(try imported(bytes).contents == clean.contents)
  }

  @Test func windows1252GivesTheSameBoardAndIsOwnedUpTo() throws {
    let special: [Unicode.Scalar: UInt8] = ["€": 0x80, "“": 0x93, "”": 0x94]
    let result = try imported(Self.saved().unicodeScalars.map { special[$0] ?? UInt8($0.value) })
    #expect(result.contents == clean.contents)
    #expect(result.hasNote("Text that is not UTF-8 was read as Windows-1252"))
  }

  @Test func oneStrayByteDoesNotSpoilUTF8() throws {
    #expect(try imported("Title\n看板\nCaf".utf8 + [0xE9]).outline() == "Cards[看板 Café]")
  }
}
