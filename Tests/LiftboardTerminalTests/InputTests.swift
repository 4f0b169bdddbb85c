import Testing

@testable import LiftboardTerminal

@Suite struct InputTests {
  @Test(arguments: [1, 2, 3, 1000])
  func inputIsTheSameHoweverItsBytesAreSplit(step: Int) {
    let sent =
      "é\u{1B}[A\u{1B}OB\u{1B}[1;5C\u{1B}[<32;10;5M\u{1B}[200~a\u{1B}[20\u{1B}[201~\u{1B}[9Zq\r"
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
