import LiftboardLeases
import LiftboardSystem

/// What makes a simulated server one of several: the real lease keeper, and its way to the database.
final class SimulatedMembership {
  /// The margin allows for the clocks' rates, which differ by up to a tenth.
  static let timing: LeaseKeeper.Timing = {
    var timing = LeaseKeeper.Timing()
    (timing.interval, timing.lifetime) = (.milliseconds(300), .seconds(2))
    (timing.margin, timing.idleTime) = (.milliseconds(250), .seconds(1))
    return timing
  }()

  let address: String
  let store: SimulatedLeaseStore
  let keeper: LeaseKeeper
  /// Its clock's rate, in percent.
  let rate: Int
  let uptime: Locked<Duration>
  var nextTick = Duration.zero
  /// Both by the world's clock.
  var (frozenUntil, cutOffUntil) = (Duration.zero, Duration.zero)
  var isLeaving = false

  init(
    named name: String, at address: String, uptime start: Duration, rate: Int,
    tables: SimulatedLeaseTables, notify: @escaping (LeaseKeeper.Event) -> Void
  ) {
    let uptime = Locked(start)
    var joinCount = 0
    (self.address, self.rate, self.uptime) = (address, rate, uptime)
    store = SimulatedLeaseStore(tables, from: address)
    keeper = LeaseKeeper(
      store: store, timing: Self.timing, clock: { uptime.withLock(\.self) },
      makeID: {
        joinCount += 1
        return "\(name).\(joinCount)"
      }, notify: notify)
  }
}
