import Simulation
import Testing

/// Stale clients race on the real host and the real client session, while connections are cut, the
/// server crashes, commits fail and backups are put back. `Tests/Simulation/plant-faults` shows that
/// the checks can fail.
@Suite struct SimulationTests {
  @Test func everyPromiseIsKept() {
    var tally: [String: Int] = [:]
    // In 889, a card with an upload is deleted for good, and the board is then loaded from its log.
    for seed in Array(0..<100) + [889] {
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

  @Test func everyPromiseIsKeptBySeveralServers() {
    var tally: [String: Int] = [:]
    for seed in 0..<500 {
      var world = World(seed: seed, hasSeveralServers: true)
      #expect(throws: Never.self, "Replay it with `swift run Simulation --cluster \(seed)`.") {
        try world.run()
      }
      tally.merge(world.tally, uniquingKeysWith: +)
    }
    let wanted = [
      "done", "passed on", "lapse", "eviction", "release", "handover", "fenced commit",
      "late commit",
    ]
    #expect(wanted.filter { tally[$0] == nil } == [], "The runs must meet what they are to test.")
  }

  @Test(arguments: [false, true]) func aSeedRepeatsItself(hasSeveralServers: Bool) throws {
    var first = World(seed: 7, hasSeveralServers: hasSeveralServers)
    var second = World(seed: 7, hasSeveralServers: hasSeveralServers)
    try first.run()
    try second.run()
    #expect(first.tally == second.tally)
  }
}
