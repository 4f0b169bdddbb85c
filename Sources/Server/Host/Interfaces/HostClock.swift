import LiftboardRoom

/// The time, and the loop that a host runs on.
package protocol HostClock: AnyObject {
  var now: Moment { get }
  /// The same as `now.uptime`, and cheaper.
  var uptime: Duration { get }

  /// Runs `work` once the current callback has returned.
  func later(_ work: @escaping () -> Void)

  /// Says that input may wait this long, and so be read in one go.
  func gatherInput(for time: Duration)

  /// Runs `work` at an uptime, unless the function that it returns is called first.
  func schedule(at uptime: Duration, _ work: @escaping () -> Void) -> () -> Void
}
