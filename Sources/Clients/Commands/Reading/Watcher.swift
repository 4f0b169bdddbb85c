import LiftboardArguments
import LiftboardClient
import LiftboardCore

/// Prints a board's updates, and reads from the log the events that a new snapshot would skip.
///
/// As a struct, with these methods inlined into its loop, it crashes Swift 6.3 in a release build.
final class Watcher {
  private let client: BoardClient
  private let output: Output
  private var formatter: WatchFormatter
  /// The last event that has been printed, or that came before the watch.
  private var seq: Int?
  private var history: String?

  init(client: BoardClient, output: Output, formatter: WatchFormatter) {
    self.client = client
    self.output = output
    self.formatter = formatter
  }

  func run(since: Int?) async throws {
    if let since { try await begin(after: since) }
    for try await update in client.updates() { try await show(update) }
  }

  @inline(never)
  private func show(_ update: Update) async throws {
    if case .snapshot(let board) = update { try await fillGap(through: board.seq) }
    switch update {
    case .snapshot(let board): seq = board.seq
    case .event(let event): seq = event.seq
    case .status(.live): history = client.state.position.history
    default: break
    }
    try print(formatter.lines(for: update))
  }

  /// Unlike a later gap, one at the start is an error, since nothing has been printed yet.
  @inline(never)
  private func begin(after since: Int) async throws {
    let last = client.state.position.seq
    guard since <= last else {
      throw Failure(.wrongUsage, "There is no event \(since). The board's last is \(last).")
    }
    seq = since
    guard since < last else { return }
    if let past = try? await client.api.snapshot(at: since), past.seq == since {
      formatter.start(from: past)
    }
    try await printLog(through: last)
  }

  @inline(never)
  private func fillGap(through last: Int) async throws {
    do { try await printLog(through: last) } catch let error as ClientError {
      guard let seq, error.kind != .closed else { throw error }
      try print([WatchFormatter.gap(after: seq, through: last, cause: error.description)])
    }
  }

  private func printLog(through last: Int) async throws {
    while let after = seq, after < last {
      let page = try await events(after: after).filter { $0.event.seq <= last }
      guard page.first?.event.seq == after + 1 else {
        throw ClientError(.rejected, "The board's log does not have event \(after + 1).")
      }
      try print(page.map { formatter.line(for: $0) })
      seq = page.last?.event.seq
    }
  }

  /// The server may go away again while the log is being read.
  private func events(after seq: Int) async throws -> [LoggedEvent] {
    var backoff = Backoff()
    for _ in 0..<10 {
      do { return try await client.api.events(after: seq, history: history) } catch {
        guard error.kind == .unreachable else { throw error }
      }
      try await Task.sleep(for: backoff.nextDelay())
      try await client.waitUntilLive()
    }
    return try await client.api.events(after: seq, history: history)
  }

  private func print(_ lines: [WatchFormatter.Line]) throws(Failure) {
    for line in lines { try output.print(json: line.json, lines: [line.text]) }
  }
}
