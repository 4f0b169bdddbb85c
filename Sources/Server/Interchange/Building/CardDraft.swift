import LiftboardCore

/// A card as a file has it, before it is cut to a board's limits.
struct CardDraft {
  var title: String
  var description = ""
  var isDone = false
  var due: String?
  var url: String?
  var labels: [ItemID] = []
  var assignees: [ItemID] = []
  /// Values under one name are joined.
  var custom: [(name: String, value: String)] = []
  /// They become links at the end of the description.
  var attachments: [Attachment] = []

  /// Sets the due date, and keeps as a custom field whatever of `text` it cannot hold.
  mutating func setDue(
    _ text: String, order: DateOrder = .monthFirst, field: String = "Due", notes: inout ImportNotes
  ) {
    guard !text.isBlank else { return }
    guard let date = WrittenDate(text) else {
      custom.append((field, text))
      return notes.count(.unreadableDue, example: text)
    }
    due = date.due(order)
    if let time = date.localTime {
      custom.append(("Due time", time.clock))
      notes.count(.localTime)
    }
  }
}

extension Sequence {
  /// The labels, assignees or fields that a card takes, and one more, so that an excess is noticed.
  var asManyAsFit: some Sequence<Element> { prefix(Limits.setMembers + 1) }
}
