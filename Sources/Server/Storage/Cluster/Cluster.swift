import Dispatch
import LiftboardCrypto
import LiftboardLeases
import LiftboardSystem

/// This server's place among those that share a PostgreSQL database: its ``LeaseKeeper``, on a queue
/// of its own, and the way to it from any thread.
///
/// Safe to share because the keeper is used only on that queue.
package final class Cluster: @unchecked Sendable {
  package struct Membership: Sendable {
    /// Where other servers reach this one.
    let address: String
    /// The same only for processes that could not listen at the same time.
    let socket: String

    package init(address: String, socket: String) {
      self.address = address
      self.socket = socket
    }
  }

  /// Only one task may listen.
  package let events: AsyncStream<LeaseKeeper.Event>
  let access: AccessFollower

  private let queue = DispatchQueue(label: "liftboard.cluster")
  private let tables: LeaseTables
  private let keeper: LeaseKeeper
  private let timer: any DispatchSourceTimer

  /// Returns once the server is listed.
  init(at address: PostgresAddress, as membership: Membership, access: AccessFollower) throws {
    let timing = LeaseKeeper.Timing()
    let (events, continuation) = AsyncStream.makeStream(of: LeaseKeeper.Event.self)
    let (joined, lastError) = (DispatchSemaphore(value: 0), Locked<StorageError?>(nil))
    (self.events, self.access) = (events, access)
    tables = LeaseTables(at: address, for: membership, replyingOn: queue) { error in
      lastError.withLock { $0 = error }
    }
    keeper = LeaseKeeper(
      store: tables, timing: timing, clock: ThisMachine.uptime, makeID: Secret.key
    ) { event in
      if case .joined = event { joined.signal() }
      if case .lapsed = event { access.failWaiting() }
      continuation.yield(event)
    }
    timer = DispatchSource.makeTimerSource(queue: queue)
    timer.schedule(deadline: .now(), repeating: timing.interval / .seconds(1))
    timer.setEventHandler { [weak self] in
      self?.keeper.tick()
      access.poll()
    }
    timer.activate()
    guard joined.wait(timeout: .now() + timing.lifetime / .seconds(1)) == .success else {
      timer.cancel()
      throw lastError.withLock(\.self) ?? StorageError("the database does not answer")
    }
  }

  package var status: LeaseKeeper.Status { queue.sync { keeper.status } }

  /// What has changed of who may do what. Only one task may listen.
  package var accessNews: AsyncStream<AccessNews> { access.news }

  /// Takes the lease if nobody has it. The answer may be a server that has had it until just now.
  package func owner(of name: String) async -> Owner? {
    await withCheckedContinuation { continuation in
      queue.async { self.keeper.findOwner(of: name) { continuation.resume(returning: $0) } }
    }
  }

  package func forgetOwner(of name: String) { queue.async { self.keeper.forgetOwner(of: name) } }

  /// Hands all its leases over.
  package func leave() async {
    await withCheckedContinuation { continuation in
      queue.async { self.keeper.leave(done: continuation.resume) }
    }
  }

  func heldLease(_ name: String) -> Lease? { queue.sync { keeper.heldLease(name) } }

  /// For a thread that may block.
  func waitForLease(_ name: String) -> Lease? {
    let (done, lease) = (DispatchSemaphore(value: 0), Locked<Lease?>(nil))
    forgetOwner(of: name)
    queue.async {
      self.keeper.findOwner(of: name) { owner in
        lease.withLock { $0 = owner?.lease }
        done.signal()
      }
    }
    done.wait()
    return lease.withLock(\.self)
  }

  func close() async {
    await leave()
    timer.cancel()
    tables.close()
    access.close()
  }
}
