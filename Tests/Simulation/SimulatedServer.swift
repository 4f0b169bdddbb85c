import LiftboardCompression
import LiftboardCoordinator
import LiftboardCore
import LiftboardHost
import LiftboardJSON
import LiftboardLeases
import LiftboardProtocol
import LiftboardRecords
import LiftboardSystem

/// One run of a server: the real host, and the requests that it has made of its store and its
/// audience. The world serves those in its own time.
final class SimulatedServer: BoardStore, Audience {
  enum DiskRequest {
    case lookUp(ResultQuery, (Result<[OpKey: StoredResult], StoreFailure>) -> Void)
    case commit(Batch, Lease, (Result<Void, StoreFailure>) -> Void)
  }

  let clock: SimulatedClock
  private(set) var host: BoardHost?
  private(set) var unloadCount = 0
  var sockets: [SimulatedSocket] = []
  var diskRequests: [DiskRequest] = []
  var diskReplies: [(isCommit: Bool, send: () -> Void)] = []
  var checkpointRequests: [(state: BoardState, reply: () -> Void)] = []
  var snapshotRequests: [(board: Board, reply: (SharedBody?) -> Void)] = []
  /// Nil for a server that has the disk to itself.
  var membership: SimulatedMembership?
  private var lease: Lease?
  /// The id that the server had when it last loaded the board.
  private var hostID: String?
  private var seenTicks = 0
  private let context: HostContext

  init(_ settings: HostContext.Settings, at uptime: Duration) {
    clock = SimulatedClock(at: uptime)
    context = HostContext(settings, clock: clock, memory: MemoryBudget(limit: .max))
  }

  var isLeased: Bool { lease?.isValid == true }
  var termID: String? { membership?.keeper.status.id ?? hostID }

  /// Whether the host has written to its clients since this was last asked.
  func takeHasTicked() -> Bool {
    exchange(&seenTicks, with: context.counters.flushes) < context.counters.flushes
  }

  var isQuiet: Bool {
    host.map { $0.room.isSettled && !$0.room.hasDelivery && !$0.hasUndelivered && isLeased }
      != false
      && checkpointRequests.isEmpty && diskRequests.isEmpty
      && sockets.allSatisfy { $0.closeReason != nil || ($0.toServer.isEmpty && !$0.isAbandoned) }
  }

  func loadIfNeeded(_ load: () throws -> StoredBoard) rethrows -> BoardHost {
    if let host { return host }
    lease = membership == nil ? .permanent : membership?.keeper.heldLease(World.leaseName)
    hostID = membership?.keeper.status.id
    let host = BoardHost(try load(), store: self, audience: self, context: context) {
      [unowned self] _ in
      (self.host, lease) = (nil, nil)
      unloadCount += 1
    }
    self.host = host
    return host
  }

  /// The world has cut the clients off already. This only breaks the cycles of references.
  func crash() {
    host?.close(.shuttingDown)
    clock.stop()
    if let store = membership?.store { (store.requests, store.replies) = ([], []) }
    (diskRequests, diskReplies, checkpointRequests, snapshotRequests) = ([], [], [], [])
  }

  func lookUpResults(
    _ query: ResultQuery, reply: @escaping (Result<[OpKey: StoredResult], StoreFailure>) -> Void
  ) {
    diskRequests.append(.lookUp(query, reply))
  }

  func commit(_ batch: Batch, reply: @escaping (Result<Void, StoreFailure>) -> Void) {
    if let lease { diskRequests.append(.commit(batch, lease, reply)) }
  }

  func saveCheckpoint(_ state: BoardState, reply: @escaping () -> Void) {
    checkpointRequests.append((state, reply))
  }

  func encodeSnapshot(of board: Board, reply: @escaping (SharedBody?) -> Void) {
    snapshotRequests.append((board, reply))
  }

  func finishWriting(reply: @escaping (Duration) -> Void) { clock.later { reply(.zero) } }

  func fileToken(for grant: Grant) -> String { "" }
}
