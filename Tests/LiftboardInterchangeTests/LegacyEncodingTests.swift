import LiftboardCore
import LiftboardInterchange
import LiftboardJSON
import Testing

/// Text that is not Unicode.
@Suite struct LegacyEncodingTests {
  private static let cyrillic: [UInt8] =
    "Задача;Статус\nПодшить платье;В работе\nКупить нитки;Готово\n".unicodeScalars.map {
      UInt8($0.isASCII ? $0.value : $0.value - 0x350)
    }

  @Test func aLegacyEncodingIsFoundAndNamed() throws {
    let result = try imported(Self.cyrillic)
    #expect(result.outline() == "В работе[Подшить платье] Готово[Купить нитки]")
    #expect(result.hasNote("Text that is not UTF-8 was read as Windows-1251"))
  }

  @Test func shiftJISIsFoundBehindEnglishHeadings() throws {
    let cell: [UInt8] = [0x82, 0xB7, 0x82, 0xBB, 0x82, 0xF0, 0x82, 0xC8, 0x82, 0xA8, 0x82, 0xB7]
    #expect(try imported("Title,List\n".utf8 + cell + ",A\n".utf8).outline() == "A[すそをなおす]")
  }

  @Test(arguments: [
    ("GB18030", "任务,状态\n刷墙,待办\n", "待办[刷墙]"), ("EUC-JP", "件名,状態\n柵,完了\n", "完了[柵]"),
    ("CP932", "Title,Status\n柵を塗る,完了\n", "完了[柵を塗る]"),
    ("CP1251", "ЗАДАЧА;СТАТУС\nЗАБОР;ГОТОВО\n", "ГОТОВО[ЗАБОР]"),
    ("MACINTOSH", "Titre;Statut\nClôture;Terminé\n", "Terminé[Clôture]"),
    ("CP850", "Aufgabe;Status;Fällig\nTür ölen;Offen;\n", "Offen[Tür ölen]"),
    ("CP1250", "Zadanie;Status\nPomalować płot;W toku\n", "W toku[Pomalować płot]"),
    ("CP1250", "Název;Stav\nNatřít plot;Hotovo\n", "Hotovo[Natřít plot]"),
    ("CP1252", "Title;Status\nSøren, 5 m³ sand;¿Qué?\n", "¿Qué?[Søren, 5 m³ sand]"),
  ])
  func aFewWordsShowTheirEncoding(encoding: String, text: String, outline: String) throws {
    #expect(try imported(#require(text.encoded(as: encoding))).outline() == outline)
  }

  @Test func anotherEncodingCanBeChosen() throws {
    let bytes = "Title\n".utf8 + [0xE1, 0xE2]
    #expect(try imported(bytes) { $0.encoding = "windows-1253" }.outline() == "Cards[αβ]")
    #expect(try imported(bytes) { $0.encoding = "UTF-8" }.hasNote("2 bytes meant nothing"))
    #expect(throws: ImportError.unknownEncoding("“UTF-8//IGNORE”")) {
      try imported(bytes) { $0.encoding = "UTF-8//IGNORE" }
    }
  }
}
