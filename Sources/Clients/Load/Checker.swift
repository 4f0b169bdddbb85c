import LiftboardClient
import LiftboardCore
import LiftboardJSON
import LiftboardProtocol

/// Compares what one board's users saw with what the server has.
struct Checker {
  private static let patience = Duration.seconds(30)

  let testBoard: TestBoard
  let users: [SimulatedUser]

  /// One sentence for each thing that is wrong.
  func problems() async -> [String] {
    let deadline = ContinuousClock.now + Self.patience
    do {
      // On a board that people are using too, it may take a few tries to find a moment with no ops.
      while true {
        guard await everyUser(by: deadline, { $0.client.state.pendingOps.isEmpty }) else {
          return ["Some ops were never answered."]
        }
        let json = try JSON(parsing: try await testBoard.api.encodedSnapshot())
        let board = try Snapshot(json: json).board
        guard await everyUser(by: deadline, { $0.seq >= board.seq }) else {
          return ["Some users never caught up with the server."]
        }
        let replicas = users.filter(\.observer.keepsReplica).map(\.client.state.confirmed)
        guard replicas.contains(where: { $0.seq != board.seq }), .now < deadline else {
          let differing = replicas.count { $0 != board }
          return (differing == 0 ? [] : ["\(differing) of the replicas differ from the server."])
            + doubledCards(in: json) + problems(against: board)
        }
      }
    } catch {
      return ["The board could not be read at the end: \(error)"]
    }
  }

  private func everyUser(by deadline: ContinuousClock.Instant, _ isReady: (SimulatedUser) -> Bool)
    async
    -> Bool
  {
    for user in users {
      while !isReady(user) {
        guard .now < deadline else { return false }
        try? await Task.sleep(for: .milliseconds(20))
      }
    }
    return true
  }

  /// Reads the server's JSON, since a replica would hide a card that is listed twice.
  private func doubledCards(in snapshot: JSON) -> [String] {
    var seen = Set<String>()
    return (snapshot["children"]?.object ?? [:]).flatMap { $0.value.array ?? [] }
      .compactMap(\.string).filter { !seen.insert($0).inserted }
      .map { "The card \($0) is on the board twice." }
  }

  private func problems(against board: Board) -> [String] {
    guard let witness = users.first(where: \.observer.isWitness)?.observer.observations,
      let start = witness.start
    else { return ["The board had no witness."] }
    var replayed = start
    var deleted = Set<ItemID>()
    var seqs: [OpKey: [Int]] = [:]
    for event in witness.events where event.seq <= board.seq {
      for change in event.changes {
        if case .remove(let ids) = change { deleted.formUnion(ids.flatMap(replayed.subtree)) }
        replayed.apply(change)
      }
      if let op = event.op { seqs[OpKey(op, of: event.by.peer), default: []].append(event.seq) }
    }

    var problems: [String] = []
    var wanted = Array(start.ids)
    for user in users {
      let (peer, observations) = (user.client.state.peer, user.observer.observations)
      if observations.hasGap { problems.append("A user missed an event.") }
      problems += observations.errors.map { "An op failed: \($0)" }
      for (result, making) in observations.answers {
        let found = seqs[OpKey(result.id, of: peer)] ?? []
        // A move or an edit may have had nothing to change.
        let allowed =
          result.status == .refused ? [[]] : making.isEmpty ? [[], [result.seq]] : [[result.seq]]
        if !allowed.contains(found) {
          problems.append(
            "An op that was \(result.status) at \(result.seq) has the events \(found).")
        }
        if result.status == .done { wanted += making }
      }
    }
    let lost = wanted.filter { !$0.isRoot && !deleted.contains($0) && board.parent(of: $0) == nil }
    return problems + lost.map { "The card \($0) is lost." }
  }
}

extension SimulatedUser {
  fileprivate var seq: Int {
    observer.keepsReplica ? client.state.position.seq : observer.observations.lastSeq
  }
}
