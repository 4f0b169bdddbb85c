import LiftboardCore
import LiftboardRoom
import LiftboardSystem

/// What all the hosts on one loop share.
package final class HostContext {
  /// The simulation makes these small.
  package struct AudienceLimits: Sendable {
    /// What a client that has sent its attention is shown of the others.
    package var (hands, peers) = (32, 100)
    /// Each group of clients with the same lists in view costs a frame to encode and compress.
    package var groups = 32
    /// A board with no more clients than this writes to all of them at every tick.
    package var peersPerSlice = 128

    package init() {}
  }

  package struct Settings: Sendable {
    package var room = Room.Settings()
    package var audience = AudienceLimits()
    /// Nil lets each board find its own.
    package var tick: Duration?
    /// How long a board that nobody is using stays in memory.
    package var idleTime = Duration.seconds(30)
    /// The fewest events between two checkpoints.
    package var checkpointEvents = 1000
    /// A client that is this far behind on events is closed, and resumes later.
    package var backlogLimit = Limits.unsentEventBytes

    package init() {}
  }

  /// What has happened since the server started.
  package struct Counters: Sendable {
    package var messagesReceived = 0
    package var eventsCommitted = 0
    package var flushes = 0
    package var storageFailures = 0
  }

  let settings: Settings
  let clock: any HostClock
  let memory: MemoryBudget
  package internal(set) var counters = Counters()

  package init(_ settings: Settings, clock: any HostClock, memory: MemoryBudget) {
    self.settings = settings
    self.clock = clock
    self.memory = memory
  }
}
