extension Columns {
  /// Says what was guessed, what no column gave, and which columns were left out.
  func explain(hasSections: Bool, to notes: inout ImportNotes) {
    if guessed.contains(.title) {
      notes.remark(
        "No column is named “Title”, so the titles were taken from \(name(of: .title).quoted).")
    }
    if let (heading, flaw) = rejectedTitle, heading != name(of: .title) {
      notes.remark(
        "\(heading.quoted) \(flaw), so the titles were taken from \(name(of: .title).quoted).")
    }
    if guessed.contains(.list) {
      notes.remark(
        "No column is named “List” or “Status”, so the lists were taken from \(name(of: .list).quoted)."
      )
    }

    for (role, things) in [(ColumnRole.due, "due dates"), (.assignees, "people")]
    where guessed.contains(role) && !self[role].isEmpty {
      notes.remark("The \(things) were taken from \(name(of: role).quoted).")
    }

    let lacksLists = self[.list].isEmpty && !hasSections
    let lacking = [
      lacksLists ? "lists" : nil, (self[.assignees] + self[.assignee]).isEmpty ? "people" : nil,
      self[.due].isEmpty ? "due dates" : nil,
    ].compactMap { $0 }
    // A sheet with lists, all of whose columns are understood, has hidden nothing.
    if let last = lacking.last, lacksLists || hasUnknownColumn {
      let things =
        lacking.count > 1 ? lacking.dropLast().joined(separator: ", ") + " or " + last : last
      notes.remark(
        "No column gave the \(things)." + (lacksLists ? " All cards are in one list." : ""))
    }

    var seen: Set<String> = []
    let skipped = described.filter { $0.use == .skipped && seen.insert($0.heading).inserted }
    guard !skipped.isEmpty, !tool.isExact else { return }
    let names = skipped.prefix(6).map(\.heading.quoted).joined(separator: ", ")
    let more = skipped.count > 6 ? " and \(skipped.count - 6) more" : ""
    notes.remark("Empty columns were left out, and so were these: \(names)\(more).")
  }
}
