import Glibc
import LiftboardClient
import LiftboardCore
import LiftboardSockets
import LiftboardSystem

/// One run: simulated users join, work for a while, stop, and are checked against the server.
package struct LoadTest {
  private static let simultaneousJoins = 50

  private let plan: LoadPlan
  private let options: ClientOptions
  private let progress: @Sendable (String) -> Void
  private let recorder = Recorder()

  package init(
    _ plan: LoadPlan, options: ClientOptions, progress: @escaping @Sendable (String) -> Void
  ) {
    self.plan = plan
    self.options = options
    self.progress = progress
  }

  /// The users are spread evenly over the boards.
  package func run(on links: [BoardLink], until isInterrupted: () -> Bool) async throws
    -> LoadReport
  {
    ThisProcess.raiseDescriptorLimit()
    let loops = try (0..<ThisProcess.coreCount).map { _ in try EventLoop() }
    defer { for loop in loops { loop.stop() } }

    var checkers: [Checker] = []
    for (index, link) in links.enumerated() {
      let numbers = Array(stride(from: index, to: plan.users, by: links.count))
      checkers.append(try await populate(link, with: numbers, on: loops))
    }
    let date = CalendarDay.timestamp(unixSeconds: time(nil))
    let users = checkers.flatMap(\.users)
    let seconds = await work(users, until: isInterrupted)

    progress("Checking")
    // All at once: in turn, thousands would work on for many seconds, and be counted in the rates.
    await withDiscardingTaskGroup { group in
      for user in users { group.addTask { await user.stop() } }
    }
    var problems: [String] = []
    for checker in checkers { problems += await checker.problems() }
    var record = recorder.record
    record.seconds = Array(record.seconds.prefix(seconds))
    for user in users { await user.client.close() }
    var notes: [String] = []
    for checker in checkers where plan.cleansUp { notes += await cleanUp(checker.testBoard) }
    return LoadReport(
      plan: plan, date: date, seconds: seconds, record: record, problems: problems, notes: notes)
  }

  private func cleanUp(_ testBoard: TestBoard) async -> [String] {
    progress("Cleaning up")
    do {
      let left = try await testBoard.cleanUp()
      return left == 0 ? [] : ["\(left) of the test's items are left, since others have used them."]
    } catch {
      return ["The test's cards are still on the board: \(error)"]
    }
  }

  private func populate(_ link: BoardLink, with numbers: [Int], on loops: [EventLoop]) async throws
    -> Checker
  {
    let testBoard = try await TestBoard(
      on: link, cardCount: plan.scenario.cardCount(forUsers: numbers.count),
      usingItsLists: plan.usesBoardsLists, options: options, recorder: recorder)
    if testBoard.isBehindOtherLists {
      progress(
        plan.usesBoardsLists
          ? "Each of the board's lists has rules, so the users work in new ones at its end.\n"
          : "The users work in new lists at the board's end. With --in-view, they use its first ones.\n"
      )
    }
    let users = try await withThrowingTaskGroup(of: SimulatedUser.self) { group in
      var users: [SimulatedUser] = []
      // The witness joins last, and so is the last that the server writes to.
      for (index, number) in numbers.enumerated().reversed() {
        while numbers.count - 1 - index - users.count >= (index == 0 ? 1 : Self.simultaneousJoins),
          let user = try await group.next()
        {
          users.append(user)
        }
        if index % 100 == 0 { progress("Joining: \(users.count) of \(numbers.count)") }
        var options = options
        options.loop = loops[number % loops.count]
        group.addTask { [options, plan, recorder] in
          try await SimulatedUser(
            number: number, behavior: plan.scenario.behavior(ofUser: index), isWitness: index == 0,
            seed: plan.seed, in: testBoard, options: options, recorder: recorder)
        }
      }
      for try await user in group { users.append(user) }
      return users
    }
    return Checker(testBoard: testBoard, users: users)
  }

  /// Returns how many seconds they worked.
  private func work(_ users: [SimulatedUser], until isInterrupted: () -> Bool) async -> Int {
    for user in users { user.observer.reportTraffic() }
    let start = ContinuousClock.now
    recorder.begin(at: start)
    for user in users { user.start(at: start) }
    for second in 1...plan.seconds {
      try? await Task.sleep(until: start + .seconds(second))
      for user in users { user.observer.reportTraffic() }
      let total = recorder.record.total
      progress(
        "\(second) of \(plan.seconds) s: \(total[.hovers]) hovers, \(total[.ops]) ops, "
          + "hover to seen p99 \(total[.hoverToSeen].quantile(0.99).milliseconds) ms")
      if isInterrupted() { return second }
    }
    return plan.seconds
  }
}
