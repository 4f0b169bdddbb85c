import LiftboardSystem

/// What one shard has done since the server started.
struct Tally: Sendable {
  var messagesReceived = 0
  var eventsCommitted = 0
  var flushes = 0
  var storageFailures = 0
}

/// The server's figures, in Prometheus's text format.
enum Metrics {
  private struct Reading: Sendable {
    let tally: Tally
    let openBoards: Int
    let clients: Int
    let clientsBehind: Int
    let drags: Int

    init(_ shard: Shard) {
      let hosts = shard.hosts.values
      tally = shard.tally
      openBoards = hosts.count
      clients = hosts.reduce(0) { $0 + $1.members.count }
      clientsBehind = hosts.reduce(0) { $0 + $1.audience.count(where: \.socket.isBehind) }
      drags = hosts.reduce(0) { $0 + $1.room.presence.drags.count }
    }
  }

  static func text(shards: Shards, services: Services, responses: [Int: Int]) async -> String {
    let readings = await shards.each(Reading.init)
    func sum(_ figure: (Reading) -> Int) -> Int { readings.map(figure).reduce(0, +) }
    let figures: [(name: String, help: String, value: Int)] = [
      ("boards", "Boards in the data folder.", services.store.boardCount),
      ("open_boards", "Boards in memory.", sum(\.openBoards)),
      ("clients", "Sockets that have said hello.", sum(\.clients)),
      ("clients_behind", "Sockets with unsent bytes.", sum(\.clientsBehind)),
      ("drags", "Drags under way.", sum(\.drags)),
      ("messages_total", "Messages received over sockets.", sum(\.tally.messagesReceived)),
      ("events_total", "Events committed.", sum(\.tally.eventsCommitted)),
      ("ticks_total", "Times that a board wrote to its clients.", sum(\.tally.flushes)),
      ("storage_failures_total", "Commits that failed.", sum(\.tally.storageFailures)),
    ]
    var families = figures.map { family("liftboard_\($0.name)", $0.help, ["": "\($0.value)"]) }
    let statuses = responses.map { (#"{status="\#($0.key)"}"#, "\($0.value)") }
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
