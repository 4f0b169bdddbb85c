import LiftboardDisplay
import LiftboardQuery
import Testing

@testable import LiftboardTerminal

@Suite struct TextTests {
  @Test(arguments: [
    ("abc", 3), ("日本語", 6), ("e\u{301}", 1), ("👩‍💻", 2), ("❤️", 2), ("🇯🇵", 2), ("한글", 4),
  ])
  func textIsMeasuredInColumns(text: String, columns: Int) { #expect(text.columns == columns) }

  @Test func aWideCharacterIsNeverCutInHalf() {
    #expect("日本語です".fitted(to: 6) == "日本…")
    #expect("日本語です".wrapped(to: 5) == ["日本", "語で", "す"])
  }

  @Test func linesBreakAtSpacesWhereTheyCan() {
    #expect(
      "write the extraordinary copy".wrapped(to: 9, maxLines: 3) == [
        "write the", "extraordi", "nary copy",
      ])
    #expect("one two three four".wrapped(to: 7, maxLines: 2) == ["one two", "three …"])
  }

  @Test func controlsGetAStandIn() {
    #expect("a\u{1B}[2J\n\u{9B}\u{202E}".harmless == "a␛[2J␊\u{FFFD}\u{FFFD}")
  }

  @Test(arguments: [
    ("CAFÉ", "cafe"), ("cafe\u{301}", "cafe"), ("Łódź", "lodz"), ("Straße", "strasse"),
    ("Tiếng Việt", "tieng viet"),
    ("İstanbul", "istanbul"), ("ΟΔΌΣ", "οδοσ"), ("οδός", "οδοσ"), ("Ёлка", "елка"),
    ("Søren", "soren"), ("が", "が"),
  ])
  func foldingTakesAwayCaseAndAccents(text: String, folded: String) {
    #expect(text.folded == folded)
  }

  @Test func coveringHalfOfAWideCharacterBlanksTheOther() {
    var canvas = Canvas(Size(width: 4, height: 1))
    canvas.draw([Span("日本")], at: Point(x: 0, y: 0))
    canvas.draw([Span("ab")], at: Point(x: 1, y: 0))
    #expect(canvas.rows[0].map(\.character) == [" ", "a", "b", " "])
  }

  @Test func thePainterSendsNothingButTheDifference() {
    var (painter, canvas) = (Painter(Abilities()), Canvas(Size(width: 40, height: 3)))
    canvas.draw([Span("Write the copy")], at: Point(x: 0, y: 1))
    _ = painter.paint(canvas)
    #expect(painter.paint(canvas) == [])
    canvas.draw([Span("code")], at: Point(x: 10, y: 1))
    let sent = String(decoding: painter.paint(canvas), as: UTF8.self)
    #expect(sent == "\u{1B}[?2026h\u{1B}[?25l\u{1B}[2;13Hde\u{1B}[?2026l")
  }
}
