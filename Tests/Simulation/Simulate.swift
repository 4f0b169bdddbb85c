import Glibc

/// `swift run -c release Simulation [--cluster] FIRST [COUNT]` runs the seeds from FIRST on.
@main enum Simulate {
  static func main() {
    let numbers = CommandLine.arguments.dropFirst().compactMap { Int($0) }
    let (first, count) = (numbers.first ?? 0, numbers.dropFirst().first ?? 1)
    let isCluster = CommandLine.arguments.contains("--cluster")
    var tally: [String: Int] = [:]
    for seed in first..<first + count {
      var world = World(seed: seed, hasSeveralServers: isCluster)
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
