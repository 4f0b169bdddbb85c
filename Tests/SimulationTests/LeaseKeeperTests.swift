import LiftboardLeases
import Testing

@testable import Simulation

/// The simulation shows that no lease is held twice. These show that none is held for ever.
@Suite struct LeaseKeeperTests {
  private let tables = SimulatedLeaseTables()
  private let a: SimulatedMembership
  private let b: SimulatedMembership

  init() {
    a = SimulatedMembership(named: "a", at: "a", uptime: .zero, rate: 100, tables: tables) { _ in }
    b = SimulatedMembership(named: "b", at: "b", uptime: .zero, rate: 100, tables: tables) { _ in }
    idle()
  }

  @Test func aLeaseIsReleasedOnceNothingHoldsIt() {
    let kept = lease("kept", on: a)
    #expect(lease("dropped", on: a) != nil)
    idle()
    #expect(Array(tables.leases.keys) == ["kept"])
    #expect(kept?.isValid == true)
  }

  @Test func aReleasedLeaseGoesToTheNextServerThatIsAsked() {
    #expect(lease("board", on: a) != nil)
    #expect(lease("board", on: b) == nil)
    idle()
    #expect(lease("board", on: b) != nil)
  }

  private func lease(_ name: String, on server: SimulatedMembership) -> Lease? {
    var lease: Lease?
    server.keeper.findOwner(of: name) { lease = $0?.lease }
    serve(server)
    return lease
  }

  /// Lets more than the idle time pass.
  private func idle() {
    let timing = SimulatedMembership.timing
    for _ in 0...Int(timing.idleTime / timing.interval) + 1 {
      tables.now += timing.interval
      for server in [a, b] {
        server.uptime.withLock { $0 += timing.interval }
        server.keeper.tick()
        serve(server)
      }
    }
  }

  private func serve(_ server: SimulatedMembership) {
    while !server.store.requests.isEmpty { server.store.requests.removeFirst().run()() }
  }
}
