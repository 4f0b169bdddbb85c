import LiftboardCommonMark

/// GitHub's Markdown, as HTML that is safe to put in our page.
package enum Markdown {
  /// Raw HTML shows as the text that it is, a link that is not to the web or to mail is only its
  /// text, and an image from elsewhere is a link, so that reading a card tells no other server.
  package static func html(_ text: [UInt8]) -> String {
    guard Complexity(of: text).isWithinBudget else {
      return String(decoding: Document(preformatted: text).html(), as: UTF8.self)
    }
    var document = Document(parsing: text)
    let taskLines = BoardMarkup.taskLines(in: document)
    let repair = SourceRepair(of: text, parsedAs: document)
    if let repaired = repair.text { document = Document(parsing: repaired) }
    let footnotes = Footnotes(labels: repair.footnoteLabels)
    footnotes.mark(in: document)
    document.forEachNode(Sanitizer.sanitize)
    BoardMarkup.linkNumbers(in: document)
    // The lines are those of the text as it was written, which a repair may have added to.
    let isSameTasks = BoardMarkup.taskLines(in: document).count == taskLines.count
    let html = BoardMarkup.addingAttributes(
      to: footnotes.replacingMarks(in: document.html()), taskLines: isSameTasks ? taskLines : [])
    return String(decoding: html, as: UTF8.self)
  }
}
