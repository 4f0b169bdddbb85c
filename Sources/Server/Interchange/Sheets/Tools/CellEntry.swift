/// A comment or an attachment, as a tool packs it into a cell.
struct CellEntry {
  private(set) var date: (text: String, value: WrittenDate)?
  private(set) var author: String?
  private(set) var text: String

  /// Jira's `date;author;text`.
  init(_ cell: String) {
    text = cell
    let parts = cell.utf8.split(
      separator: .semicolon, maxSplits: 2, omittingEmptySubsequences: false)
    guard parts.count == 3 else { return }
    let when = String(Substring(parts[0]))
    date = WrittenDate(when).map { (when, $0) }
    // As in `03/xyz/27 9:00`, where the month's name is in a language that is not known.
    let isLikeDate =
      when.utf8.count < 40 && when.utf8.first?.isDigit == true && when.holds(":")
      && when.utf8.count { $0 == UInt8(ascii: "/") } == 2
    guard date != nil || isLikeDate else { return }
    (author, text) = (String(Substring(parts[1])), String(Substring(parts[2])))
  }

  /// Also reads Pivotal's `text (author - date)`.
  private init(comment cell: String) {
    self.init(cell)
    guard author == nil, cell.hasSuffix(")"), let opening = cell.suffix(200).lastIndex(of: "("),
      case let parts = cell[opening...].dropFirst().dropLast().split(separator: " - "),
      parts.count == 2, let written = WrittenDate(String(parts[1]))
    else { return }
    (date, author, text) = (
      (String(parts[1]), written), String(parts[0]), String(cell[..<opening]).trimmed
    )
  }

  /// One of ClickUp's, which are in JSON.
  private init(comment record: JSONRecord) {
    (author, text) = (record["by"].text, (record["text"].text ?? "").trimmed)
    if let when = record["date"].text { date = WrittenDate(when).map { (when, $0) } }
  }

  static func comments(in row: SheetRow) -> [CellEntry] {
    row.values(of: .comment).flatMap { cell in
      row.json(in: cell).flatMap { $0.isArray ? $0.records.map(CellEntry.init(comment:)) : nil }
        ?? [CellEntry(comment: cell)]
    }
  }

  /// Jira's text is `name;address`. Most tools have only addresses.
  static func attachments(in row: SheetRow) -> [Attachment] {
    row.values(of: .attachment).flatMap { cell -> [Attachment] in
      if let json = row.json(in: cell), json.isArray {
        return json.records.asManyAsFit.map {
          Attachment(name: $0["title"].text ?? "", address: $0["url"].text ?? "")
        }
      }
      let entry = CellEntry(cell)
      guard entry.author != nil, let divide = entry.text.lastIndex(of: ";") else {
        return Attachment.list(in: entry.text)
      }
      let (name, address) = (entry.text[..<divide], entry.text[divide...].dropFirst())
      return [Attachment(name: String(name), address: String(address))]
    }
  }
}
