/// Tells whether a client's `seq` means the same here as it did where the client got it.
///
/// Each start of the server is a run, and names a new history. When older data is put back, the
/// runs since then are unknown, and the run that was cut short ends where the next one began.
package struct Lineage: Sendable {
  /// The first event that one run added to this board.
  package struct Era: Sendable {
    let run: Int
    let firstSeq: Int

    package init(run: Int, firstSeq: Int) {
      self.run = run
      self.firstSeq = firstSeq
    }
  }

  /// The history of this run.
  package let current: String
  private let runs: [String: Int]
  private let eras: [Era]

  /// - Parameters:
  ///   - current: the history of this run.
  ///   - runs: the number of each history's run, this one's included.
  ///   - eras: those of earlier runs, oldest first.
  ///   - seq: the board's `seq` before this run added anything.
  package init(current: String, runs: [String: Int], eras: [Era], seq: Int) {
    self.current = current
    self.runs = runs
    self.eras = eras + [Era(run: runs[current] ?? .max, firstSeq: seq + 1)]
  }

  /// Whether `history` up to `seq` is part of this one. It may still lie in the future.
  package func contains(_ seq: Int, of history: String) -> Bool {
    guard let run = runs[history] else { return false }
    return eras.first { $0.run > run }.map { seq < $0.firstSeq } ?? true
  }
}
