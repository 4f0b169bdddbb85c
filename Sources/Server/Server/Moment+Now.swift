import Glibc
import LiftboardCore
import LiftboardRoom

extension Moment {
  /// The instant that `uptime` counts from.
  static let origin = ContinuousClock.now

  static var now: Moment { Moment(uptime: origin.duration(to: .now), unixSeconds: time(nil)) }
}
