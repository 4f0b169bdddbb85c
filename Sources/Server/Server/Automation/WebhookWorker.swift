import LiftboardCore
import LiftboardJSON
import LiftboardLeases
import LiftboardProtocol
import LiftboardRecords
import LiftboardRoom
import LiftboardStorage
import LiftboardSystem
import LiftboardWording

/// Follows one board's log for one webhook: an event at a time, in order, until each is taken.
///
/// It has no queue. Each attempt reads the event from the log, so it never sends text that has been
/// deleted for good meanwhile.
final class WebhookWorker: Sendable {
  private enum Step {
    case advanced, caughtUp
    case failed(retrySeconds: Int)
  }

  let webhook: Webhook
  private let services: Services
  private let shards: Shards
  private let wakes = AsyncStream.makeStream(of: Void.self, bufferingPolicy: .bufferingNewest(1))
  private let backoff = Locked<Task<Void, any Error>?>(nil)

  init(_ webhook: Webhook, services: Services, shards: Shards) {
    self.webhook = webhook
    self.services = services
    self.shards = shards
  }

  /// The wait after this many failures in a row: a second, and then twice as long each time.
  static func backoffSeconds(after failures: Int, atLeast asked: Int = 0) -> Int {
    min(max(1 << min(failures - 1, 20), asked), Limits.webhookBackoffSeconds)
  }

  func wake() { wakes.continuation.yield() }
  func endBackoff() { backoff.withLock { $0?.cancel() } }

  /// Runs until it is cancelled.
  func run() async {
    // It is kept here too, so that a disk too full to store it does not stop the deliveries.
    var (cursor, epoch) = (Int?.none, 0)
    for await _ in wakes.stream {
      var failures = 0
      // It holds the lease while it backs off, so that no other server tries meanwhile.
      work: while !Task.isCancelled, let lease = await leaseIfNeeded() {
        defer { withExtendedLifetime(lease) {} }
        if exchange(&epoch, with: lease.epoch) != lease.epoch { cursor = nil }
        switch (try? await advance(&cursor, under: lease)) ?? .failed(retrySeconds: 0) {
        case .caughtUp:
          break work
        case .advanced:
          failures = 0
        case .failed(let asked):
          failures += 1
          await wait(seconds: Self.backoffSeconds(after: failures, atLeast: asked))
        }
      }
    }
  }

  /// Nil if the board is another server's, or is nobody's and has nothing waiting.
  private func leaseIfNeeded() async -> Lease? {
    if let lease = services.store.heldLease(on: webhook.board) { return lease }
    guard (try? await services.store.progress(of: webhook))?.waiting ?? 0 > 0 else { return nil }
    return await services.store.lease(on: webhook.board)
  }

  /// Posts the next event that the webhook wants.
  private func advance(_ cursor: inout Int?, under lease: Lease) async throws -> Step {
    let store = services.store
    if cursor == nil { cursor = try await store.progress(of: webhook)?.cursor }
    guard let after = cursor else { return .caughtUp }
    let (seen, next) = try await nextEvent(after: after)
    cursor = seen
    guard let (event, kinds) = next else {
      if seen > after { try? await store.record(nil, cursor: seen, of: webhook) }
      return .caughtUp
    }
    let (title, activity) = try await shards.withHost(of: webhook.board) { host in
      let board = host.room.committed.board
      return (board.title, Narrator(board: board).activity(event.summary))
    }
    // The event, the message and libcurl's copy are held for as long as the receiver takes.
    let memory = await services.reserveMemory(event.encoded.count * 3)
    guard memory != nil else { return .failed(retrySeconds: 0) }
    defer { withExtendedLifetime(memory) {} }
    // A link expires with no change to the directory, and the dispatcher may not have run yet.
    let isWanted = store.access { directory in
      directory.webhooks[webhook.board]?[webhook.id] == webhook
        && directory.isGood(webhook, at: Moment.now.unixSeconds)
    }
    guard isWanted else { return .caughtUp }
    guard lease.isValid else { return .failed(retrySeconds: 0) }

    let message = WebhookMessage(
      event: event.encoded, kinds: kinds, told: activity, boardTitle: title, for: webhook,
      baseURL: services.baseURL)
    let (delivery, retrySeconds) = await message.post(to: webhook, by: services.webhookClient)
    if delivery.error == nil { cursor = activity.seq }
    try? await store.record(delivery, cursor: cursor, of: webhook)
    return delivery.error == nil ? .advanced : .failed(retrySeconds: retrySeconds)
  }

  /// The first wanted event after `seq`, and the last `seq` before that. It reads more at a time
  /// for as long as none is wanted.
  private func nextEvent(after seq: Int) async throws
    -> (seen: Int, next: (PastEvent, Set<EventKind>)?)
  {
    var (seen, limit) = (seq, 1)
    while true {
      try Task.checkCancellation()
      let page = try await services.store.events(on: webhook.board, after: seen, limit: limit)
      for event in page.entries {
        let kinds = try await offload { try Event(decoding: event.encoded).kinds }
        if webhook.kinds?.isDisjoint(with: kinds) != true { return (seen, (event, kinds)) }
        seen = event.summary.seq
      }
      guard page.hasMore else { return (seen, nil) }
      limit = min(limit * 2, Limits.pageEntries)
    }
  }

  private func wait(seconds: Int) async {
    let sleep = Task { try await Task.sleep(for: .seconds(seconds)) }
    backoff.withLock { $0 = sleep }
    await withTaskCancellationHandler {
      _ = await sleep.result
    } onCancel: {
      sleep.cancel()
    }
  }
}
