extension String {
  /// A sentence that offers the choice which this was probably meant to be.
  package func suggestion(among choices: [String]) -> String {
    let typed = lowercased()
    let ranked = choices.map { (choice: $0, distance: $0.hasPrefix(typed) ? 1 : distance(to: $0)) }
    guard let best = ranked.min(by: { $0.distance < $1.distance }), best.distance <= 2 else {
      return "See --help."
    }
    return "Did you mean \(best.choice)?"
  }

  /// How many characters must be put in, taken out or replaced.
  private func distance(to other: String) -> Int {
    var row = Array(0...other.count)
    for mine in lowercased() {
      var diagonal = row[0]
      row[0] += 1
      for (index, theirs) in other.enumerated() {
        let best = Swift.min(
          diagonal + (mine == theirs ? 0 : 1), row[index] + 1, row[index + 1] + 1)
        diagonal = exchange(&row[index + 1], with: best)
      }
    }
    return row[other.count]
  }
}
