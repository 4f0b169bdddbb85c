/// The numbers that a board has given out, and who made the card that got each.
package struct CardNumbers: Equatable, Sendable {
  /// One person made the cards from `first` to the start of the next run.
  package struct Run: Equatable, Sendable {
    package let first: Int
    package let author: String

    package init(first: Int, author: String) {
      self.first = first
      self.author = author
    }
  }

  package private(set) var last: Int
  /// Cards that the board began with are in none.
  package private(set) var runs: [Run]

  package init(last: Int = 0, runs: [Run] = []) {
    self.last = last
    self.runs = runs
  }

  mutating func note(_ number: Int, by author: String) {
    guard number > last else { return }
    last = number
    if runs.last?.author != author { runs.append(Run(first: number, author: author)) }
  }

  func author(of number: Int) -> String? {
    var (low, high) = (0, runs.count)
    while low < high {
      let middle = (low + high) / 2
      if runs[middle].first <= number { low = middle + 1 } else { high = middle }
    }
    return low > 0 ? runs[low - 1].author : nil
  }
}
