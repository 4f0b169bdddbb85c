import Glibc
import LiftboardCore
import LiftboardDisplay
import Testing

@testable import LiftboardTerminal

@Suite struct AppearanceTests {
  private func painted(_ text: String, with abilities: Abilities = Abilities()) -> String {
    var (painter, canvas) = (Painter(abilities), Canvas(Size(width: 20, height: 1)))
    canvas.draw([Span(text)], at: Point(x: 0, y: 0))
    return String(decoding: painter.paint(canvas), as: UTF8.self)
  }

  private func rendered(_ markdown: String, width: Int = 20) -> [String] {
    MarkdownLines(markdown, width: width).lines.map { $0.map(\.text).joined() }
  }

  @Test(
    arguments: [
      ([:], Abilities()), (["TERM": "xterm-kitty", "LANG": "de_DE.utf8"], Abilities()),
      (["TERM": "xterm", "COLORTERM": "truecolor"], Abilities()),
      (["TERM": "screen"], Abilities(colors: .basic)),
      (["NO_COLOR": "1"], Abilities(colors: .none)),
      (["TERM": "linux"], Abilities(colors: .basic, hasMarks: false)),
      (["LC_ALL": "C", "LANG": "en_US.UTF-8"], Abilities(hasMarks: false, hasUnicode: false)),
      (["TERM": "vt100"], Abilities(colors: .none, hasMarks: false, hasUnicode: false)),
    ] as [([String: String], Abilities)])
  func theEnvironmentSaysWhatATerminalCanShow(environment: [String: String], wanted: Abilities) {
    #expect(Abilities { environment[$0] } == wanted)
  }

  @Test func asciiStandsInAtTheSameWidth() {
    #expect(
      painted("✓ Éa日本│", with: Abilities(hasMarks: false, hasUnicode: false)).contains("x Ea????|"))
  }

  @Test func aSyllableKeepsTheColumnsOfAllItsMarks() {
    #expect("क्षत्रिय".columns == 6)
    #expect(painted("क्षत्रिय").contains("त्रि\u{1B}[1;6Hय"))
    #expect("क्षत्रिय".wrapped(to: 2).joined() == "क्षत्रिय")
  }

  /// WCAG's contrast ratio, of xterm's values for the colour.
  @Test func everyColourCanBeReadOnWhiteAndOnBlack() throws {
    let styles =
      [.accent, .good, .warning, .bad] + (0..<12).map(Style.peer) + Palette.names.map(Style.named)
    for style in styles {
      let code = Int(try #require(style.color))
      let channels = [36, 6, 1].map {
        code >= 232 ? 8 + 10 * (code - 232) : [0, 95, 135, 175, 215, 255][(code - 16) / $0 % 6]
      }
      let light = zip(channels, [0.2126, 0.7152, 0.0722]).reduce(0.05) { sum, part in
        sum + part.1 * pow((Double(part.0) / 255 + 0.055) / 1.055, 2.4)
      }
      #expect(min(1.05 / light, light / 0.05) >= 3, "colour \(code)")
    }
  }

  @Test func whatAFaceHasNoRoomForIsCounted() {
    let badges = (1...9).map { Span("#label\($0)", .good) }
    let lines = badges.flowed(to: 16, maxLines: 2).map { $0.map(\.text).joined() }
    #expect(lines == ["#label1 #label2", "#label3 +6"])
  }

  @Test func markdownIsShownWithoutItsMarks() {
    let text =
      "# Plan\n\nSee [the doc](https://a.b) **now**\n\n- [x] one\n- two\n  1. deep\n\n> said\n\n```\nlet *x*\n```\n\n|a|bb|\n|-|-|\n|ccc|d|"
    #expect(
      rendered(text) == [
        "Plan", "", "See the doc", "(https://a.b) now", "", "[x] one", "• two", "  1. deep", "",
        "│ said", "", "  let *x*", "", "a   │ bb", "ccc │ d ",
      ])
  }

  @Test func markdownCannotSteerOrOverflowTheTerminal() {
    #expect(rendered("&#27;[2J") == ["␛[2J"])
    let marks = String(repeating: "*", count: 4000)
    #expect(rendered(marks + "x" + marks) == ["…"])
    #expect(!rendered(String(repeating: "> - ", count: 45) + "deep", width: 4).isEmpty)
  }

  @Test func aWholeNameComesBeforeOneThatContainsIt() {
    #expect(
      ["Joanna", "Anna", "Ann", "Ben"].bestFirst(for: "ann") { [$0] } == ["Ann", "Anna", "Joanna"])
  }

  @Test func editsArePutIntoWords() {
    var board = Board(title: "")
    board.add("ana", to: .people, ["kind": "person", "title": "Ana"])
    #expect(board.place(of: Patch(remove: ["assignees": ["ana"]])) == "nobody")
    #expect(board.place(of: Patch(fields: ["due": .null])) == "no date")
    #expect(board.place(of: Patch(merge: ["custom": ["Size": "M"]])) == "Size: M")
    let effects = Patch(fields: ["due": "+3"], add: ["assignees": ["ana", "$me"]])
    #expect(
      board.deeds(of: effects, dropper: "you") == "make it due in 3 days, and assign Ana and you")
  }

  @Test(arguments: [(-65, "1:05 left"), (5, "Time is up")])
  func theTimerCountsOnTheServersClock(time: Int, text: String) {
    var board = Board(title: "")
    board.apply(.put(.board, fields: ["timer": ["seconds": 300, "ends": "1970-01-01T01:00:00Z"]]))
    #expect(SharedTimer(on: board, at: 3600 + time)?.text == text)
  }
}
