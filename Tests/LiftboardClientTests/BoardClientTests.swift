import LiftboardClient
import LiftboardCore
import LiftboardProtocol
import LiftboardServer
import LiftboardSystem
import Testing

/// The public API, against a server in this process.
@Suite(.timeLimit(.minutes(1))) struct BoardClientTests {
  private struct Team {
    let ana: BoardClient
    let ben: BoardClient
    let (todo, done, card): (ItemID, ItemID, ItemID)
  }

  private func withTeam(_ body: (Team) async throws -> Void) async throws {
    var settings = ServerSettings(dataFolder: try FileSystem.makeTemporaryFolder())
    defer { FileSystem.remove(settings.dataFolder) }
    settings.port = 0
    let server = try await Server(
      settings, page: WebAssets(folder: settings.dataFolder), log: Log(.text) { _ in })
    let admin = try AdminAPI(server: ServerAddress(server.address), key: server.adminKey)
    let link = try #require(try await admin.makeBoard(titled: "Launch").links[.owner])

    let ana = try await BoardClient.connect(to: link, as: "Ana")
    let lists = ana.drop([.list("To do"), .list("Done")], at: Destination(in: .board)).items
    let card = ana.drop([.card("Write")], at: Destination(in: lists[0]))
    _ = try await card.result
    let ben = try await BoardClient.connect(to: link, as: "Ben")
    try await body(Team(ana: ana, ben: ben, todo: lists[0], done: lists[1], card: card.items[0]))
    for client in [ana, ben] { await client.close() }
    await server.stop()
  }

  @Test func theStreamsCarryAnothersDragAndItsDrop() async throws {
    try await withTeam { team in
      let (presence, events) = (team.ben.presence(), team.ben.events())
      let (peer, aim) = (team.ana.state.peer, Destination(in: team.done))
      team.ana.lift([team.card])
      team.ana.hover(over: aim)
      let seen = try await presence.first { $0.drags[peer]?.destination == aim }
      #expect(seen?.drags[peer]?.proposal.operation == .move)

      team.ana.drop()
      let event = try await events.first { _ in true }
      #expect(event?.changes == [.place([team.card], in: team.done, after: nil)])
    }
  }

  @Test func aDragOntoADayEditsItsCardWhereItStands() async throws {
    try await withTeam { team in
      let (friday, peer) = (Patch(fields: ["due": "2027-03-05"]), team.ana.state.peer)
      let presence = team.ben.presence()
      team.ana.lift([team.card])
      team.ana.hover(over: nil, applying: friday)
      let seen = try await presence.first { $0.drags[peer]?.edit != nil }
      #expect(seen?.drags[peer]?.edit == friday)
      #expect(try await team.ana.drop()?.result.status == .done)
      let board = team.ana.state.confirmed
      #expect(board[team.card]?.due == "2027-03-05" && board.parent(of: team.card) == team.todo)
    }
  }

  @Test func theSecondDropOfOneCardIsToldWhoWon() async throws {
    try await withTeam { team in
      team.ana.lift([team.card])
      team.ana.hover(over: Destination(in: .archive))
      _ = try await team.ben.move([team.card], to: Destination(in: team.done)).result
      let result = try await team.ana.drop()?.result
      #expect(result?.refusals.map(\.by?.name) == ["Ben"])
      #expect(team.ana.state.board.children(of: team.done) == [team.card])
    }
  }

  @Test func opsLandOnceAndInOrderHoweverOftenTheConnectionBreaks() async throws {
    try await withTeam { team in
      var receipts: [Receipt] = []
      for number in 0..<60 {
        receipts.append(team.ana.drop([.card("\(number)")], at: Destination(in: team.done)))
        guard number % 10 == 5 else { continue }
        _ = try await receipts[number - 3].result
        team.ana.interrupt()
      }
      for receipt in receipts { #expect(try await receipt.result.status == .done) }
      let board = try await team.ana.api.snapshot()
      #expect(board.children(of: team.done) == receipts.flatMap(\.items))
      #expect(team.ana.state.board == board)
    }
  }

  @Test func anUploadReportsItsProgressAndArrivesWhole() async throws {
    try await withTeam { team in
      let bytes = (0..<500_000).map { UInt8(truncatingIfNeeded: $0 / 7) }
      let sent = Locked<[Int]>([])
      try await team.ana.upload(
        OutgoingFile(name: "a.bin", bytes: bytes), to: Destination(in: team.card)
      ) {
        count in sent.withLock { $0.append(count) }
      }
      let file = try #require(try await team.ben.api.snapshot()[team.card]?.files.first)
      #expect(try await team.ben.api.contents(of: file) == bytes)
      #expect(sent.withLock { $0.count > 2 && $0 == $0.sorted() && $0.last == bytes.count })
    }
  }

  @Test func historyIsFetchedPastTheServersLongestPage() async throws {
    try await withTeam { team in
      let texts = (0...Limits.pageEntries + 1).map { "\($0)" }
      _ = try await texts.map { team.ana.comment(on: team.card, $0) }.last?.result
      let page = try await team.ben.api.comments(on: team.card, limit: texts.count - 1)
      #expect(page.entries.map(\.text) == texts.dropFirst().reversed())
      #expect(page.hasMore)
    }
  }

  @Test func aReplacedKeyEndsTheStreamsAndFailsLaterOps() async throws {
    try await withTeam { team in
      let events = team.ben.events()
      _ = try await team.ana.api.replaceLink(of: .owner)
      let error = await #expect(throws: ClientError.self) { for try await _ in events {} }
      #expect(error?.kind == .denied)
      await #expect(throws: ClientError.self) { try await team.ben.delete([team.card]).result }
    }
  }
}
