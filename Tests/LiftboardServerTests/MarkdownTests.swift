import LiftboardMarkdown
import Testing

@Suite struct MarkdownTests {
  func html(_ text: String) -> String { Markdown.html(Array(text.utf8)) }

  @Test(arguments: [
    ("**a** ~~b~~", "<p><strong>a</strong> <del>b</del></p>\n"),
    ("a <b onclick=x>c</b>", "<p>a &lt;b onclick=x&gt;c&lt;/b&gt;</p>\n"),
    ("<script>x</script>", "<p>&lt;script&gt;x&lt;/script&gt;\n</p>\n"),
    ("[a](https://example.org)", "<p><a href=\"https://example.org\">a</a></p>\n"),
    ("![a](https://example.org/a.png)", "<p><a href=\"https://example.org/a.png\">a</a></p>\n"),
  ])
  func itRendersWhatIsSafeAndShowsTheRestAsText(text: String, expected: String) {
    #expect(html(text) == expected)
  }

  @Test(arguments: [
    "javascript:alert(1)", "JaVaScRiPt:x", "&#106;avascript:x", "data:image/png;base64,AA",
    "file:///etc/passwd", "//example.org", "/api/boards", "vbscript:x",
  ])
  func anUnsafeLinkIsOnlyItsText(url: String) {
    #expect(html("[a](\(url)) ![b](\(url))") == "<p>a b</p>\n")
    #expect(!html("| a |\n| - |\n| [a](\(url)) <i> |").contains("href"))
  }

  @Test(arguments: ["[", "> ", "- ", "*a _", "|", "![[]()", ")"])
  func aTextThatWouldTakeTooLongIsShownAsItIs(unit: String) {
    #expect(html(String(repeating: unit, count: 40_000)).hasPrefix("<pre>"))
  }

  @Test func aLongOrdinaryTextIsStillRendered() {
    let section =
      "## Notes\n\nSome *words*, `code` and [a link](https://example.org).\n\n- one\n- two\n\n"
    let table =
      "| a | b | c |\n| - | - | - |\n" + String(repeating: "| one | two | three |\n", count: 500)
    #expect(html(String(repeating: section, count: 2500) + table).hasSuffix("</table>\n"))
  }
}
