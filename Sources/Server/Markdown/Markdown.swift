import LiftboardCommonMark

/// GitHub's Markdown, as HTML that is safe to put in our page.
package enum Markdown {
  /// Raw HTML shows as the text that it is, a link that is not to the web or to mail is only its
  /// text, and an image is a link, so that reading a card tells no other server.
  package static func html(_ text: [UInt8]) -> String {
    guard Complexity(of: text).isWithinBudget else {
      return String(decoding: Document(preformatted: text).html(), as: UTF8.self)
    }
    var document = Document(parsing: text)
    let repair = SourceRepair(of: text, parsedAs: document)
    if let repaired = repair.text { document = Document(parsing: repaired) }
    let footnotes = Footnotes(labels: repair.footnoteLabels)
    footnotes.mark(in: document)
    document.forEachNode(Sanitizer.sanitize)
    return String(decoding: footnotes.replacingMarks(in: document.html()), as: UTF8.self)
  }
}
