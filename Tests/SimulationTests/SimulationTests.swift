import Simulation
import Testing

/// Stale clients race on the real host and the real client session, while connections are cut, the
/// server crashes, commits fail and backups are put back. `Tests/Simulation/plant-faults` shows that
/// the checks can fail.
@Suite struct SimulationTests {
  @Test func everyPromiseIsKept() {
    var tally: [String: Int] = [:]
    for seed in 0..<100 {
      var world = World(seed: seed)
      #expect(throws: Never.self, "Replay it with `swift run Simulation \(seed)`.") {
        try world.run()
      }
      tally.merge(world.tally, uniquingKeysWith: +)
    }
    let wanted = [
      "done", "moved", "edited", "full", "cycle", "locked", "stale", "restore", "disk failure",
      "crash before commit", "crash after commit", "readOnly", "slow reader", "too far behind",
      "checkpoint", "erasure", "unload",
    ]
    #expect(wanted.filter { tally[$0] == nil } == [], "The runs must meet what they are to test.")
  }

  @Test func aSeedRepeatsItself() throws {
    var (first, second) = (World(seed: 7), World(seed: 7))
    try first.run()
    try second.run()
    #expect(first.tally == second.tally)
  }
}
