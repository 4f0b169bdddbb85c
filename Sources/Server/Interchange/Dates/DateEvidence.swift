/// What a sheet's dates show about the way round that they are written.
struct DateEvidence {
  private var proven: Set<DateOrder> = []
  private var doubtfulColumns: [String] = []
  private var example: String?
  private var areAllDotted = true

  /// Takes in a date that only helps to read the others.
  mutating func consult(_ text: String) {
    if let order = WrittenDate(text)?.provenOrder { proven.insert(order) }
  }

  /// Takes in a date that is going to be read.
  mutating func weigh(_ text: String, in column: String) {
    guard let date = WrittenDate(text) else { return }
    if let order = date.provenOrder { proven.insert(order) }
    guard date.isAmbiguous else { return }
    if !doubtfulColumns.contains(column) { doubtfulColumns.append(column) }
    example = example ?? text.trimmed
    areAllDotted = areAllDotted && date.isDotted
  }

  /// The order that the dates prove, or else the one chosen, or else a guess that is owned up to.
  func order(chosen: DateOrder?, notes: inout ImportNotes) -> DateOrder {
    guard let example else { return .monthFirst }
    let dates = "Dates in \(doubtfulColumns.map(\.quoted).joined(separator: " and "))"
    if proven.count == 1, let order = proven.first {
      if chosen == order.opposite {
        notes.remark("\(dates) were read \(order.rawValue), since some can only be read that way.")
      }
      return order
    }
    if let chosen { return chosen }

    let guess: DateOrder = areAllDotted ? .dayFirst : .monthFirst
    notes.remark(
      "\(dates), such as \(example.quoted), could be day-first or month-first, and were read "
        + "\(guess.rawValue). If that is wrong, import the file again with "
        + "dates=\(guess.opposite.rawValue).")
    if guess == .monthFirst {
      notes.ambiguousDates = .init(columns: doubtfulColumns, example: example, assumed: guess)
    }
    return guess
  }
}
