import LiftboardCore

/// How work has flowed through a board's lists. Only cards that lie directly in a list count.
package struct FlowReport: Sendable {
  package struct Finished: Equatable, Sendable {
    package let card: ItemID
    package let started: Int
    package let finished: Int

    package var seconds: Int { finished - started }
  }

  package struct InProgress: Equatable, Sendable {
    package let card: ItemID
    package let list: ItemID
    package let started: Int
    /// It was started before the history begins, so it is older than it seems.
    package let isFromBefore: Bool
  }

  private static let secondsPerDay = 86_400

  let workflow: Workflow
  let now: Int
  /// The last is today. There are fewer than were asked for if the history is shorter.
  package let days: [CalendarDay]
  /// For each list, its cards at the end of each day. A finished card that has left the lists goes on
  /// counting in the list that finishes cards.
  package private(set) var counts: [[Int]]
  /// How many cards were finished on each day, and have not been reopened.
  package private(set) var throughput: [Int]
  /// Those of them whose start is known, the latest first.
  package private(set) var finished: [Finished] = []
  /// The oldest first.
  package private(set) var inProgress: [InProgress] = []
  /// When the first day begins.
  private let origin: Int

  /// - Parameters:
  ///   - log: where the items have been.
  ///   - board: the present board. What it does not have is left out.
  ///   - workflow: its stages.
  ///   - dayCount: how many days to report.
  ///   - offset: how many seconds the reader's clock is ahead of UTC.
  ///   - now: in seconds since 1970.
  package init(
    _ log: FlowLog, on board: Board, _ workflow: Workflow, dayCount: Int, offset: Int, now: Int
  ) {
    let today = CalendarDay(unixSeconds: now + offset)
    let earliest = min(CalendarDay(unixSeconds: log.firstTime + offset), today)
    self.workflow = workflow
    self.now = now
    days = (1 - dayCount...0).map(today.adding).filter { $0 >= earliest }
    origin = (days.first ?? today).unixSeconds - offset
    throughput = days.map { _ in 0 }
    counts = Array(repeating: throughput, count: workflow.lists.count)

    let positions = Dictionary(uniqueKeysWithValues: zip(workflow.lists, 0...))
    for (card, steps) in log.steps where board[card]?.kind == .card {
      follow(card, through: steps, positions: positions)
    }
    // So far each count is its change from the day before.
    for list in counts.indices {
      for day in days.indices.dropFirst() { counts[list][day] += counts[list][day - 1] }
    }
    finished.sort { ($1.finished, $0.card.rawValue) < ($0.finished, $1.card.rawValue) }
    inProgress.sort { ($0.started, $0.card.rawValue) < ($1.started, $1.card.rawValue) }
  }

  /// For each share, the shortest cycle time that so many in a hundred cards took at most. Empty if
  /// no card was finished.
  package func percentiles(_ shares: [Int]) -> [Int] {
    let times = finished.map(\.seconds).sorted()
    return times.isEmpty ? [] : shares.map { times[(times.count * $0 + 99) / 100 - 1] }
  }

  private mutating func follow(
    _ card: ItemID, through steps: [FlowLog.Step], positions: [ItemID: Int]
  ) {
    var (start, finish, band) = (FlowLog.Step?.none, Int?.none, Int?.none)
    // A card that arrives finished, as in an import, is no work of this board's.
    var wasOpen = false
    for step in steps {
      let position = step.container.flatMap { positions[$0] }
      if let position, position >= workflow.done || step.isDone {
        finish = finish ?? step.time
      } else if let position {
        (finish, wasOpen) = (nil, true)
        if position >= workflow.start { start = start ?? step }
      }
      if let band { counts[band][day(of: step.time)] -= 1 }
      band = position ?? (finish == nil ? nil : workflow.done)
      if let band { counts[band][day(of: step.time)] += 1 }
    }
    if let finish {
      guard wasOpen, finish >= origin else { return }
      throughput[day(of: finish)] += 1
      guard let start, !start.isFromBefore else { return }
      finished.append(Finished(card: card, started: start.time, finished: finish))
    } else if let start, let band, band >= workflow.start {
      inProgress.append(
        InProgress(
          card: card, list: workflow.lists[band], started: start.time,
          isFromBefore: start.isFromBefore))
    }
  }

  /// A time outside the days counts as the nearest of them.
  private func day(of time: Int) -> Int {
    min(max(time - origin, 0) / Self.secondsPerDay, days.count - 1)
  }
}
