import LiftboardLeases
import LiftboardSockets
import LiftboardStorage

/// Acts on what other servers do, and on the loss of this one's leases.
struct ClusterWatcher: Sendable {
  let router: Router
  let gateway: Gateway

  private var services: Services { router.services }

  /// Runs until it is cancelled.
  func run() async {
    await withDiscardingTaskGroup { group in
      let sweeps = AsyncStream.makeStream(of: Void.self, bufferingPolicy: .bufferingNewest(1))
      let lookups = AsyncStream.makeStream(of: Void.self, bufferingPolicy: .bufferingNewest(1))
      // Each of these can be slow, and must not keep the next event waiting.
      group.addTask { for await _ in sweeps.stream { await resumeAbandonedWork() } }
      group.addTask { for await _ in lookups.stream { await exemptOtherServers() } }
      group.addTask { for await news in gateway.cluster.accessNews { await act(on: news) } }
      group.addTask {
        while (try? await Task.sleep(for: .seconds(30))) != nil { sweeps.continuation.yield() }
      }
      for await event in gateway.cluster.events {
        switch event {
        case .joined:
          services.log.info("joined the database's servers")
          sweeps.continuation.yield()
        case .lapsed:
          services.log.error("could not renew its leases, and serves no board until it can")
          gateway.forwarder.cancelAll(.cutOff)
          await router.shards.each { for host in $0.hosts.values { host.closeUnlessLeased() } }
        case .serversChanged:
          services.log.info(
            "the servers changed", ["others": gateway.cluster.status.otherServers.count])
          gateway.forwarder.cancelStale()
          warnOfUnsharedSettings()
          lookups.continuation.yield()
          sweeps.continuation.yield()
        case .took(let name):
          services.store.resumeWork(on: name)
        }
      }
    }
  }

  /// Without these, each server has its own in its data folder.
  private func warnOfUnsharedSettings() {
    guard !gateway.cluster.status.otherServers.isEmpty else { return }
    if services.settings.files == nil {
      services.log.warning("Other servers cannot read this one's files. Give all the same --files.")
    }
    if services.settings.adminKey == nil {
      services.log.warning("Each server has its own admin key. Give all one LIFTBOARD_ADMIN_KEY.")
    }
  }

  /// What a server left undone goes on, although nobody has come back to those boards.
  private func resumeAbandonedWork() async {
    for board in (try? await services.store.resumeAbandonedWork()) ?? [] {
      try? await router.shards.withHost(of: board) { _ in }
    }
    await router.mover.resume()
  }

  /// One server's connections carry many clients, who are counted by their own addresses.
  private func exemptOtherServers() async {
    var addresses: Set<IPAddress> = []
    for server in gateway.cluster.status.otherServers {
      let found = await gateway.forwarder.addresses(of: server)
      addresses.formUnion(found.compactMap { IPAddress($0.host) })
    }
    services.addressLimiter.setOtherServers(addresses)
  }

  private func act(on news: AccessNews) async {
    if news.concernsAllBoards {
      await router.shards.recheckGrants(on: nil)
    } else {
      for board in news.boards { await router.shards.recheckGrants(on: board) }
    }
    if news.hasFirstAccount { services.store.followAllBoards() }
    for account in news.renamed { router.people.rename(account, onlyOnOwnBoards: true) }
    if !news.unread.isEmpty { Task { await router.shards.sendUnread(of: news.unread) } }
  }
}
