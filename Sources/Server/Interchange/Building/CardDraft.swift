import LiftboardCore

/// A card as a file has it, before it is cut to a board's limits.
struct CardDraft {
  var title: String
  var description = ""
  var isDone = false
  var due: String?
  var url: String?
  var number: Int?
  var coverColor: LabelColor?
  var voters: [ItemID] = []
  var labels: [ItemID] = []
  var assignees: [ItemID] = []
  /// Values under one name are joined.
  var custom: [(name: String, value: String)] = []
  /// They become links at the end of the description.
  var attachments: [Attachment] = []

  /// Sets the due date, and keeps as a custom field whatever of `text` it cannot hold.
  ///
  /// - Parameter wholeDayIn: the name of a time zone, or an empty one, if the date is a whole day.
  mutating func setDue(
    _ text: String, order: DateOrder = .monthFirst, field: String = "Due",
    wholeDayIn zone: String? = nil, notes: inout ImportNotes
  ) {
    guard !text.isBlank else { return }
    guard let range = DateRange(text) else {
      custom.append((field, text))
      return notes.count(.unreadableDue, example: text)
    }
    if let start = range.start(order) { custom.append(("Start", start)) }
    if let zone {
      due = range.end.wholeDay(order, zone: zone).flatMap { $0.year <= 9999 ? $0.description : nil }
      return
    }
    due = range.end.due(order)
    if let time = range.end.localTime {
      custom.append(("Due time", time.clock))
      notes.count(.localTime)
    }
  }
}

extension CardDraft {
  /// An item of a checklist, which keeps the checklist's name if that says anything.
  init(title: String, isDone: Bool = false, inChecklist name: String) {
    self.init(title: title, isDone: isDone)
    if name != "Checklist" {
      custom = [("Checklist", name.clipped(toCharacters: Limits.titleCharacters))]
    }
  }
}

extension Sequence {
  /// The labels, assignees or fields that a card takes, and one more, so that an excess is noticed.
  var asManyAsFit: some Sequence<Element> { prefix(Limits.setMembers + 1) }
}
