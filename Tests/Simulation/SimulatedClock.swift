import LiftboardHost
import LiftboardRoom

/// A loop whose time passes, and whose work runs, only when the world says so.
final class SimulatedClock: HostClock {
  private struct Timer {
    let id: Int
    let deadline: Duration
    let work: () -> Void
  }

  var uptime: Duration
  private var deferred: [() -> Void] = []
  private var timers: [Timer] = []
  private var timerCount = 0

  init(at uptime: Duration) { self.uptime = uptime }

  var now: Moment { Moment(uptime: uptime, unixSeconds: 0) }

  func gatherInput(for time: Duration) {}

  func later(_ work: @escaping () -> Void) { deferred.append(work) }

  func schedule(at deadline: Duration, _ work: @escaping () -> Void) -> () -> Void {
    timerCount += 1
    timers.append(Timer(id: timerCount, deadline: deadline, work: work))
    return { [weak self, id = timerCount] in self?.timers.removeAll { $0.id == id } }
  }

  /// One turn of the loop.
  func runDueWork() {
    for work in exchange(&deferred, with: []) { work() }
    while let index = timers.firstIndex(where: { $0.deadline <= uptime }) {
      timers.remove(at: index).work()
    }
  }

  func stop() { (deferred, timers) = ([], []) }
}
