import Testing

@testable import LiftboardTerminal

@Suite struct InputTests {
  @Test(arguments: [1, 2, 3, 1000])
  func inputIsTheSameHoweverItsBytesAreSplit(step: Int) {
    let sent =
      "é\u{1B}[A\u{1B}OB\u{1B}[1;2C\u{1B}[<32;10;5M\u{1B}[200~a\u{1B}[20\u{1B}[201~\u{1B}[9Zq\r"
    var (decoder, rest, inputs) = (InputDecoder(), Array(sent.utf8)[...], [Input]())
    while !rest.isEmpty {
      inputs += decoder.decode(rest.prefix(step))
      rest = rest.dropFirst(step)
    }
    #expect(
      inputs == [
        .key("é"), .key(.up), .key(.down), .key(.right),
        .mouse(Mouse(action: .drag, point: Point(x: 9, y: 4))), .paste("a\u{1B}[20"), .key("q"),
        .key(.enter),
      ])
  }

  @Test func onlyAPauseTellsEscapeFromTheStartOfASequence() {
    var decoder = InputDecoder()
    #expect(decoder.decode([0x1B]) == [])
    #expect(decoder.pausePassed() == [.key(.escape)])
    #expect(decoder.decode("[A".utf8) == [.key("["), .key("A")])
  }

  @Test(arguments: [
    ("d", Key.alt("d")), ("é", .alt("é")), ("\u{7F}", .deleteWordBefore),
    ("\u{08}", .deleteWordBefore),
    ("[1;3D", .wordLeft), ("[1;5C", .wordRight), ("\u{1B}[D", .wordLeft),
    ("[3;5~", .deleteWordAfter),
    ("[27u", .escape),
  ])
  func anEscapeAndWhatFollowsAreOneKey(rest: String, key: Key) {
    var decoder = InputDecoder()
    #expect(decoder.decode("\u{1B}\(rest)x".utf8) == [.key(key), .key("x")])
  }

  @Test(arguments: [
    "\r", "\t", "\u{04}", "[15~", "OP", "O2P", "[[A", "[3$", "[3;2~", "[?1;2c", "[?2026;2$y",
    "[>1;4A",
    "[12;40R", "[I", "[100;3u", "]11;rgb:dd/dd/dd\u{07}", "]52;c;ZGQ=\u{1B}\\", "P>|dterm\u{1B}\\",
    "_Gi=1;OK\u{1B}\\", "[M\"dd",
  ])
  func anUnknownSequenceIsDroppedWhole(rest: String) {
    var decoder = InputDecoder()
    #expect("\u{1B}\(rest)x".utf8.flatMap { decoder.decode([$0]) } == [.key("x")])
  }

  @Test(arguments: ["[", "O", "]", "P", "\u{1B}", "[1;"])
  func anAltKeyThatLooksLikeASequenceEndsWithAPause(rest: String) {
    var decoder = InputDecoder()
    #expect(decoder.decode("\u{1B}\(rest)".utf8) + decoder.pausePassed() == [])
    #expect(decoder.decode("d".utf8) == [.key("d")])
  }

  @Test func aTerminalWithTheOldMouseFormatStillClicks() {
    var decoder = InputDecoder()
    let press = Mouse(action: .press, point: Point(x: 67, y: 0))
    #expect(decoder.decode("\u{1B}[M d!".utf8) == [.mouse(press)])
  }

  @Test(arguments: [
    ([Key.deleteWordBefore], "née van der-|"), ([.control("w")], "née van |"),
    ([.alt("b"), .wordLeft, .alt("d")], "née van |-Berg"),
    ([.home, .alt("f"), .deleteWordAfter], "née| der-Berg"),
    ([.home, .alt("u"), .alt("c"), .wordRight, .alt("l")], "NÉE Van der-berg|"),
    ([.deleteWordBefore, .deleteWordBefore, .home, .control("y")], "der-Berg|née van "),
    ([.alt("d"), .alt("z"), .home, .deleteWordBefore], "|née van der-Berg"),
  ])
  func aLineIsEditedByWords(keys: [Key], result: String) {
    var editor = LineEditor("née van der-Berg")
    for key in keys + ["|"] { editor.handle(key) }
    #expect(editor.text == result)
  }

  @Test func aLineIsEditedByWholeCharacters() {
    var editor = LineEditor("one two 👩‍💻")
    for key: Key in [.backspace, .control("w"), .home, "日", .right, .delete] { editor.handle(key) }
    #expect(editor.text == "日oe ")
    #expect(editor.window(width: 20).cursor == 3)
  }

  @Test(arguments: [
    ("/files/my plan.txt\n", ["/files/my plan.txt"]),
    ("'/files/my plan.txt' /files/b ", ["/files/my plan.txt", "/files/b"]),
    (#"/files/my\ plan.txt"#, ["/files/my plan.txt"]),
    ("file:///files/my%20plan.txt\r\nfile://host/files/b", ["/files/my plan.txt", "/files/b"]),
    ("~/b", ["/files/b"]), ("see /files/b", nil), ("/files/absent", nil), ("b", nil),
  ])
  func droppedFilesAreToldFromText(pasted: String, paths: [String]?) {
    let files = ["/files/my plan.txt", "/files/b", "b"]
    #expect(pasted.pastedPaths(home: "/files", isFile: files.contains) == paths)
  }
}
