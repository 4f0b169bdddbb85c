/// What Jira packs into one cell: `date;author;text`.
struct JiraEntry {
  private(set) var date: String?
  private(set) var author: String?
  private(set) var text: String

  init(_ cell: String) {
    text = cell
    let parts = cell.unicodeScalars.split(
      separator: ";", maxSplits: 2, omittingEmptySubsequences: false)
    guard parts.count == 3, WrittenDate(String(parts[0])) != nil else { return }
    (date, author, text) = (String(parts[0]), String(parts[1]), String(parts[2]))
  }
}

extension SheetRow {
  var jiraComments: [JiraEntry] { values(under: "comment", "kommentar").map(JiraEntry.init) }

  /// An attachment's text is `name;address`.
  var jiraAttachments: [Attachment] {
    values(under: "attachment", "anhang").map(JiraEntry.init).map { entry in
      guard let divide = entry.text.lastIndex(of: ";") else {
        return Attachment(name: "", address: entry.text)
      }
      return Attachment(
        name: String(entry.text[..<divide]), address: String(entry.text[divide...].dropFirst()))
    }
  }

  var isResolvedInJira: Bool {
    !["", "unresolved"].contains(self[keyword: "resolution"].keyword)
      || [self[keyword: "statuscategory"], self[.list]].contains { $0.keyword == "done" }
  }
}
