import LiftboardCore

/// What a file's dates show about the way round that they are written.
struct DateEvidence {
  private static let secondsPerYear = 365 * 86_400

  /// The orders in which every date so far can be read.
  private var possible = DateOrder.allCases
  /// The first and last date by each order.
  private var spans: [DateOrder: ClosedRange<CalendarDay>] = [:]
  private var doubtful: [(column: String, text: String, date: WrittenDate)] = []
  private var areAllDotted = true

  /// Takes in a date that only helps to read the others.
  mutating func consult(_ text: String) {
    if let date = DateRange(text)?.end { consult(date) }
  }

  /// Takes in a date that is going to be read.
  mutating func weigh(_ date: WrittenDate, writtenAs text: String, in column: String) {
    consult(date)
    guard date.isAmbiguous(among: possible.isEmpty ? [.dayFirst, .monthFirst] : possible) else {
      return
    }
    areAllDotted = areAllDotted && date.isDotted
    // One example for each column and each kind of doubt.
    let isKnown = doubtful.contains { $0.column == column && $0.date.doubt == date.doubt }
    if !isKnown { doubtful.append((column, text.trimmed, date)) }
  }

  mutating func weigh(_ text: String, in column: String) {
    if let date = DateRange(text)?.end { weigh(date, writtenAs: text, in: column) }
  }

  private mutating func consult(_ date: WrittenDate) {
    guard date.dependsOnOrder else { return }
    for order in DateOrder.allCases {
      guard let day = date.reading(order) else {
        possible.removeAll { $0 == order }
        continue
      }
      spans[order] =
        spans[order].map { min($0.lowerBound, day)...max($0.upperBound, day) } ?? day...day
    }
  }

  /// The order that the dates prove, or else the one chosen, or else a guess that is owned up to.
  ///
  /// - Parameter customary: how the file's language usually writes dates.
  func order(
    chosen: DateOrder?, customary: @autoclosure () -> DateOrder = .monthFirst, builder: BoardBuilder
  )
    -> DateOrder
  {
    guard !spans.isEmpty else { return chosen ?? .monthFirst }
    let order = decide(chosen: chosen, customary: customary(), builder: builder)
    builder.reading.dateOrder = order
    return order
  }

  private func decide(chosen: DateOrder?, customary: DateOrder, builder: BoardBuilder) -> DateOrder
  {
    // Dates of both orders in one file settle nothing.
    let candidates = possible.isEmpty ? [.dayFirst, .monthFirst] : possible
    if let chosen, candidates.contains(chosen) { return chosen }

    let order = guess(among: candidates, customary: customary, now: builder.now.day)
    let open = doubtful.filter { $0.date.isAmbiguous(among: candidates) }
    var columns: [String] = []
    for (column, _, _) in open.isEmpty ? doubtful : open where !columns.contains(column) {
      columns.append(column)
    }
    let dates =
      columns.isEmpty ? "Dates" : "Dates in \(columns.map(\.quoted).joined(separator: " and "))"
    guard let (_, example, date) = open.first else {
      if chosen != nil, !doubtful.isEmpty {
        builder.notes.remark(
          "\(dates) were read \(order.rawValue), since some can only be read that way.")
      }
      return order
    }
    let others = DateOrder.allCases.filter {
      candidates.contains($0) && date.reading($0) != date.reading(order)
    }
    builder.notes.remark(
      "\(dates), such as \(example.quoted), can be read in more than one way, and were guessed to "
        + "be \(order.rawValue). If that is wrong, choose "
        + others.map { "dates=\($0.rawValue)" }.joined(separator: " or ") + ".")
    if order == .monthFirst, others.contains(.dayFirst) {
      builder.notes.ambiguousDates = .init(columns: columns, example: example, assumed: order)
    }
    return order
  }

  private func guess(among candidates: [DateOrder], customary: DateOrder, now: CalendarDay)
    -> DateOrder
  {
    let usual: [DateOrder] =
      areAllDotted || customary == .dayFirst ? [.dayFirst, .monthFirst] : [.monthFirst, .dayFirst]
    guard let rival = usual.first(where: candidates.contains) else { return .yearFirst }
    guard candidates.contains(.yearFirst) else { return rival }
    let (own, rivals) = (oddness(of: .yearFirst, now: now), oddness(of: rival, now: now))
    let margin = 2 * Self.secondsPerYear
    let isYearFirst =
      customary == .yearFirst ? own < rivals * 2 + margin : own * 2 + margin < rivals
    return isYearFirst ? .yearFirst : rival
  }

  /// Days taken for years scatter a board's dates over decades, and far from the present.
  private func oddness(of order: DateOrder, now: CalendarDay) -> Int {
    guard let span = spans[order] else { return 0 }
    let (first, last) = (span.lowerBound.unixSeconds, span.upperBound.unixSeconds)
    return (last - first) * 10 + max(first - now.unixSeconds, now.unixSeconds - last, 0)
  }
}
