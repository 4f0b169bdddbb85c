import Glibc

/// `swift run -c release Simulation FIRST [COUNT]` runs the seeds from FIRST on.
@main enum Simulate {
  static func main() {
    let numbers = CommandLine.arguments.dropFirst().compactMap { Int($0) }
    let (first, count) = (numbers.first ?? 0, numbers.dropFirst().first ?? 1)
    var tally: [String: Int] = [:]
    for seed in first..<first + count {
      var world = World(seed: seed)
      do {
        try world.run()
      } catch {
        print("Seed \(seed) broke the promise that \(error).")
        exit(1)
      }
      tally.merge(world.tally, uniquingKeysWith: +)
    }
    print("Seeds \(first) to \(first + count - 1) kept every promise.")
    for (name, times) in tally.sorted(by: <) { print("  \(name): \(times)") }
  }
}
