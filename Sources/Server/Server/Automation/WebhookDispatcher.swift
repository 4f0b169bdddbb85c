import LiftboardRecords
import LiftboardStorage
import LiftboardSystem

/// Keeps one ``WebhookWorker`` running for each webhook, and wakes it when its board has events.
final class WebhookDispatcher: Sendable {
  private struct Running {
    let worker: WebhookWorker
    let task: Task<Void, Never>
  }

  private let services: Services
  private let shards: Shards
  /// By board, and then by id.
  private let running = Locked<[String: [String: Running]]>([:])

  init(services: Services, shards: Shards) {
    self.services = services
    self.shards = shards
  }

  /// Runs until it is cancelled. It does not wait for a post that is under way, since the cursor is
  /// stored, and that event is sent again.
  func run() async {
    for board in services.store.access({ Array($0.webhooks.keys) }) { update(board) }
    for await board in services.store.boardsWithWebhookWork { update(board) }
    for each in running.withLock({ $0.values.flatMap(\.values) }) { each.task.cancel() }
  }

  /// Ends the wait of a webhook that is backing off.
  func retry(_ webhook: Webhook) {
    running.withLock { $0[webhook.board]?[webhook.id] }?.worker.endBackoff()
  }

  private func update(_ board: String) {
    let webhooks = services.store.access { $0.webhooks[board] ?? [:] }
    running.withLock { running in
      let old = running[board] ?? [:]
      for (id, each) in old where each.worker.webhook != webhooks[id] { each.task.cancel() }
      let current = webhooks.mapValues { webhook in
        if let same = old[webhook.id], same.worker.webhook == webhook { return same }
        return start(webhook, after: old[webhook.id]?.task)
      }
      for each in current.values { each.worker.wake() }
      running[board] = current.isEmpty ? nil : current
    }
  }

  /// The worker from before a change finishes its post first, which keeps the order.
  private func start(_ webhook: Webhook, after earlier: Task<Void, Never>?) -> Running {
    let worker = WebhookWorker(webhook, services: services, shards: shards)
    let task = Task {
      await earlier?.value
      await worker.run()
    }
    return Running(worker: worker, task: task)
  }
}
