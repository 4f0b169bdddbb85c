/// A comment or an attachment in one cell: Jira's `date;author;text`.
struct JiraEntry {
  private(set) var date: (text: String, value: WrittenDate)?
  private(set) var author: String?
  private(set) var text: String

  init(_ cell: String) {
    text = cell
    let parts = cell.unicodeScalars.split(
      separator: ";", maxSplits: 2, omittingEmptySubsequences: false)
    guard parts.count == 3, let written = WrittenDate(String(parts[0])) else { return }
    (date, author, text) = ((String(parts[0]), written), String(parts[1]), String(parts[2]))
  }

  /// Also reads Pivotal's `text (author - date)`.
  init(comment cell: String) {
    self.init(cell)
    guard date == nil, cell.hasSuffix(")"), let opening = cell.suffix(200).lastIndex(of: "("),
      case let parts = cell[opening...].dropFirst().dropLast().split(separator: " - "),
      parts.count == 2, let written = WrittenDate(String(parts[1]))
    else { return }
    (date, author, text) = (
      (String(parts[1]), written), String(parts[0]), String(cell[..<opening]).trimmed
    )
  }

  /// An attachment's text is `name;address`. Other tools have only addresses.
  var attachments: [Attachment] {
    guard date != nil, let divide = text.lastIndex(of: ";") else {
      return Attachment.list(in: text)
    }
    return [Attachment(name: String(text[..<divide]), address: String(text[divide...].dropFirst()))]
  }
}
