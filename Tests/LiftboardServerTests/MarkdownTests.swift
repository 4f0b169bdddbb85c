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

  @Test(arguments: [
    ("[a *b*](docs/c.md)", "a <em>b</em>"), ("![a](b.png)", "a"), ("![](b.png)", "b.png"),
    ("![a](https://b.org/c.png)", "<a href=\"https://b.org/c.png\">a</a>"),
    ("[![a](https://b.org/c.png)](https://d.org)", "<a href=\"https://d.org\">a</a>"),
    ("~~[a](b)~~ <i>", "<del>a</del> &lt;i&gt;"), ("a[^1]", "a<sup>1</sup>"),
    ("a | b | c", "a | b | c"), ("a \\| b", "a | b"),
  ])
  func aTableCellKeepsItsText(cell: String, expected: String) {
    for prefix in ["", "> "] {
      let rows = ["| h | i |", "| - | - |", "| x | \(cell) |"].map { prefix + $0 + "\r\n" }
      #expect(html(rows.joined() + "\n[^1]: n").contains("<td>x</td>\n<td>\(expected)</td>"))
    }
  }

  @Test(arguments: [
    ("a[^1]\n\n[^1]: Note", "<p>a<sup>1</sup></p>\n<p><sup>1</sup> Note</p>\n"),
    ("[^a]: *One*\n[^b]: Two", "<p><sup>a</sup> <em>One</em><br />\n<sup>b</sup> Two</p>\n"),
    ("[^a]: One\n[^A]: Two", "<p><sup>a</sup> One<br />\n<sup>A</sup> Two</p>\n"),
    ("a[^1] `[^2]`\n\n[^2]: n", "<p>a[^1] <code>[^2]</code></p>\n<p><sup>2</sup> n</p>\n"),
    ("[^\"&]: n", "<p><sup>&quot;&amp;</sup> n</p>\n"),
    ("```\n[^1]: n\n```\n[^2]: n", "<pre><code>[^1]: n\n</code></pre>\n<p><sup>2</sup> n</p>\n"),
    ("    [^1]: n\n[^2]: n", "<pre><code>[^1]: n\n</code></pre>\n<p><sup>2</sup> n</p>\n"),
  ])
  func footnotesAreShownWithoutIDsOrLinks(text: String, expected: String) {
    #expect(html(text) == expected)
  }

  @Test func aTextCanNameItsBoardsCardsAndFiles() {
    let link = ##"<a data-number="42" href="?card=%2342">#42</a>"##
    #expect(html("#42 (#42), を#42に") == "<p>\(link) (\(link)), を\(link)に</p>\n")
    for text in ["a#42", "#42a", "#042", "`#42`", "[#42](https://a.org)", "[a](?card=%2342)"] {
      #expect(!html(text).contains("data-number"))
    }
    #expect(
      html(#"![a "b" #42](file:F-1)"#)
        == #"<p><img data-file="F-1" alt="a &quot;b&quot; #42" /></p>\#n"#)
    #expect(
      html(#"[a](file:F) ![b](file:F"x) <img src="x">"#)
        == "<p>a b &lt;img src=&quot;x&quot;&gt;</p>\n")
  }

  @Test func aCheckboxNamesItsLineAsItWasWritten() {
    let html = html("[a]\n\n[b]: c\n[a]: https://d.org\n\n- [ ] one\n  - [x] two")
    let lines = html.split(separator: "data-line=\"").dropFirst().map { $0.prefix { $0 != "\"" } }
    #expect(lines == ["6", "7"])
  }

  @Test func bytesThatAreNotUTF8MakeNoMarkup() {
    let html = Markdown.html(Array("[^1]: n ".utf8) + [0xFE, 0x61, 0xFF])
    #expect(html == "<p><sup>1</sup> n \u{FFFD}a\u{FFFD}</p>\n")
  }

  @Test(arguments: [
    ("[todo]: tomorrow", "<p>[todo]: tomorrow</p>\n"),
    ("- [Ana]: yes", "<ul>\n<li>[Ana]: yes</li>\n</ul>\n"),
    (
      "[A b]\n\n[c]: d\n[a  B]: https://e.org",
      "<p><a href=\"https://e.org\">A b</a></p>\n<p>[c]: d</p>\n"
    ),
    (
      "- [ ] [Ana]: yes",
      "<ul>\n<li><input type=\"checkbox\" data-line=\"1\" disabled=\"\" /> [Ana]: yes</li>\n</ul>\n"
    ),
    ("``` call Ana", "<pre><code>call Ana</code></pre>\n"),
  ])
  func textThatMarkdownWouldDropIsShown(text: String, expected: String) {
    #expect(html(text) == expected)
  }

  @Test(arguments: ["[^1]:", "[^1]: [^1]\n", "[", "> ", "- ", "*a _", "|", "![[]()", ")"])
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
