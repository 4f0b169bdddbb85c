import LiftboardRoom

/// What a running server does by itself. Each task runs until it is cancelled.
struct PeriodicTasks: Sendable {
  let router: Router

  private var services: Services { router.services }
  private var shards: Shards { router.shards }

  func run() async {
    await withDiscardingTaskGroup { group in
      if let gateway = router.gateway {
        group.addTask { await ClusterWatcher(router: router, gateway: gateway).run() }
      } else {
        group.addTask { await openBoardsWithPlaceholders() }
      }
      group.addTask { await router.webhooks.run() }
      group.addTask { await Scheduler(services: services, shards: shards).run() }
      group.addTask { await endExpiredLinks() }
      group.addTask { await every(seconds: 60) { _ in await router.mover.resume() } }
      group.addTask {
        await every(seconds: 86_400) { try? await services.store.deleteExpired(at: $0) }
      }
      group.addTask { await every(seconds: 60) { try? await services.store.checkDueDates(at: $0) } }
      group.addTask {
        await every(seconds: 3600) { _ in
          await shards.each { for host in $0.hosts.values { host.renewFileTokens() } }
        }
      }
      group.addTask {
        for await accounts in services.store.notifiedAccounts {
          await shards.announceUnread(of: accounts)
        }
      }
    }
  }

  /// Their leases must run although nobody has come back.
  private func openBoardsWithPlaceholders() async {
    for board in (try? await services.store.boards()) ?? [] where board.hasPlaceholders {
      try? await shards.withHost(of: board.id) { _ in }
    }
  }

  /// A request is checked as it comes, but a socket stays open.
  private func endExpiredLinks() async {
    var last = Moment.now.unixSeconds
    await every(seconds: 1) { now in
      let expired = services.store.access(\.links).values.filter { link in
        link.expires.map { last < $0 && $0 <= now } ?? false
      }
      last = now
      for board in Set(expired.map(\.board)) { await shards.recheckGrants(on: board) }
    }
  }

  /// The first time is at once.
  private func every(seconds: Int, _ work: (_ now: Int) async -> Void) async {
    repeat {
      await work(Moment.now.unixSeconds)
    } while (try? await Task.sleep(for: .seconds(seconds))) != nil
  }
}
