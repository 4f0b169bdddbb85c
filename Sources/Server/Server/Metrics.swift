import LiftboardHost
import LiftboardSystem

/// The server's figures, in Prometheus's text format.
enum Metrics {
  private struct Reading: Sendable {
    let counters: HostContext.Counters
    let openBoards: Int
    let clients: Int
    let clientsBehind: Int
    let relayedClients: Int
    let drags: Int

    init(_ shard: Shard) {
      let hosts = shard.hosts.values
      counters = shard.context.counters
      openBoards = hosts.count
      clients = hosts.reduce(0) { $0 + $1.peers.count }
      clientsBehind = hosts.reduce(0) { $0 + $1.peersBehind }
      relayedClients = hosts.reduce(0) { $0 + $1.peers.values.count { $0.socket is RelayedSocket } }
      drags = hosts.reduce(0) { $0 + $1.room.presence.drags.count }
    }
  }

  static func text(of router: Router) async -> String {
    let readings = await router.shards.each(Reading.init)
    func sum(_ figure: (Reading) -> Int) -> Int { readings.map(figure).reduce(0, +) }
    let (store, memory) = (router.services.store, router.services.memory)
    var figures: [(name: String, help: String, value: Int)] = [
      ("boards", "Boards that are stored.", store.boardCount),
      ("open_boards", "Boards in memory.", sum(\.openBoards)),
      ("clients", "Sockets that have said hello.", sum(\.clients)),
      ("clients_behind", "Sockets with unsent bytes.", sum(\.clientsBehind)),
      ("relayed_clients", "Sockets on another core than their board.", sum(\.relayedClients)),
      ("drags", "Drags under way.", sum(\.drags)),
      ("messages_total", "Messages received over sockets.", sum(\.counters.messagesReceived)),
      ("events_total", "Events committed.", sum(\.counters.eventsCommitted)),
      ("ticks_total", "Times that a board wrote to its clients.", sum(\.counters.flushes)),
      ("storage_failures_total", "Commits that failed.", sum(\.counters.storageFailures)),
      ("maintenance_backlog", "Boards with background work left.", store.maintenanceBacklog),
      ("memory_budget_bytes", "What heavy work may hold at once.", memory.limit),
      ("memory_reserved_bytes", "What heavy work holds now.", memory.used),
    ]
    if let disk = store.disk {
      figures += [
        ("disk_free_bytes", "Room on the data folder's disk.", disk.space.free),
        ("disk_low", "1 while the disk is too full for uploads.", disk.isLow ? 1 : 0),
      ]
    }
    if let gateway = router.gateway {
      let (status, passed) = (gateway.cluster.status, gateway.forwarder.figures)
      figures += [
        ("serving", "1 while this server has renewed its leases.", gateway.isServing ? 1 : 0),
        ("other_servers", "Other servers that the database lists.", status.otherServers.count),
        ("leases", "Boards and jobs that this server owns.", status.leases),
        ("leases_taken_total", "Leases that it has taken.", status.counts.taken),
        ("takeovers_total", "Servers that it found expired, and evicted.", status.counts.takeovers),
        ("lease_lapses_total", "Times that it could not renew in time.", status.counts.lapses),
        ("forwarded_sockets", "Sockets that it is passing to their owner.", passed.openSockets),
        ("forwarded_requests_total", "Requests and sockets passed on.", passed.requests),
        ("forwarding_failures_total", "Times that an owner was not reached.", passed.failures),
      ]
    }
    var families = figures.map { family("liftboard_\($0.name)", $0.help, ["": "\($0.value)"]) }
    let statuses = router.responseCounts.map { (#"{status="\#($0.key)"}"#, "\($0.value)") }
    families += [
      family(
        "liftboard_http_responses_total", "HTTP responses.",
        Dictionary(uniqueKeysWithValues: statuses)),
      family(
        "process_cpu_seconds_total", "User and system time.",
        ["": "\(ThisProcess.processorTime / .seconds(1))"]),
      family(
        "process_resident_memory_bytes", "Memory in use.", ["": "\(ThisProcess.residentBytes)"]),
    ]
    return families.joined()
  }

  private static func family(_ name: String, _ help: String, _ values: [String: String]) -> String {
    let type = name.hasSuffix("_total") ? "counter" : "gauge"
    let samples = values.map { "\(name)\($0.key) \($0.value)\n" }.sorted()
    return "# HELP \(name) \(help)\n# TYPE \(name) \(type)\n\(samples.joined())"
  }
}
