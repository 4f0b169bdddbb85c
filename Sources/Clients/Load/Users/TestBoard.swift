import LiftboardClient
import LiftboardCore
import LiftboardSystem

/// What a load test adds to a board. Its users touch nothing else there.
struct TestBoard: Sendable {
  private static let titles = [
    "Write the copy", "Review the design", "Mend the login form", "Plan the launch",
    "Call the printer", "Update the manual", "Measure the start-up", "Answer the survey",
  ]
  /// A list with any of these would refuse the users' cards, or act on them.
  private static let listRules = ["limit", "locked", "accepts", "unique", "onEnter", "onLeave"]

  let api: BoardAPI
  let lists: [ItemID]
  let cardCount: Int
  let hoverTimer: HoverTimer
  /// Whether the board has lists of its own, behind which the test's may be out of sight.
  let isBehindOtherLists: Bool
  private let options: ClientOptions
  private let made = Locked<Set<ItemID>>([])

  /// Adds the cards, in new lists or in the first three of the board's own that have no rules.
  init(
    on link: BoardLink, cardCount: Int, usingItsLists: Bool, options: ClientOptions,
    recorder: Recorder
  ) async throws {
    let client = try await BoardClient.connect(to: link, as: "Load test", options: options)
    let board = client.state.board
    let plain = board.children(of: .board).filter { list in
      Self.listRules.allSatisfy { board[list]?.fields[$0] ?? false == false }
    }
    let own = usingItsLists ? Array(plain.prefix(3)) : []
    let new =
      own.isEmpty ? ["To do", "Doing", "Done"].map { DropItem.list("Load test: \($0)") } : []
    lists = own + new.map(\.landingID)
    var receipts = new.isEmpty ? [] : [client.drop(new, at: Destination(in: .board))]
    for (index, list) in lists.enumerated() {
      let cards = stride(from: index, to: cardCount, by: lists.count).map {
        DropItem.card(Self.title($0))
      }
      receipts.append(client.drop(cards, at: Destination(in: list, after: .top)))
    }
    var refusals: [Refusal] = []
    for receipt in receipts { refusals += try await receipt.result.refusals }
    await client.close()
    if let refusal = refusals.first { throw ClientError(.rejected, refusal.message) }

    self.api = client.api
    self.cardCount = cardCount
    self.options = options
    hoverTimer = HoverTimer(reportingTo: recorder)
    isBehindOtherLists = own.isEmpty && board.childCount(of: .board) > 0
    note(made: receipts.flatMap(\.items))
  }

  static func title(_ number: Int) -> String { "\(titles[number % titles.count]) \(number + 1)" }

  func note(made items: [ItemID]) { made.withLock { $0.formUnion(items) } }

  /// Each list, with the cards in it that the test has made.
  func columns(on board: Board) -> [(list: ItemID, cards: [ItemID])] {
    let all = lists.map { ($0, board.children(of: $0)) }
    return made.withLock { made in all.map { ($0, $1.filter(made.contains)) } }
  }

  /// Deletes what the test has made, except what holds something of somebody else's. Returns how
  /// many of its items are left.
  func cleanUp() async throws -> Int {
    let client = try await BoardClient.connect(to: api.link, as: "Load test", options: options)
    let (board, made) = (client.state.board, made.withLock { $0 })
    let removable = Set(
      made.filter { board.contains($0) && board.subtree($0).allSatisfy(made.contains) })
    let outermost = Array(removable.filter { board.parent(of: $0).map(removable.contains) != true })
    let base = client.state.position
    for start in stride(from: 0, to: outermost.count, by: Limits.dropItems) {
      let items = Array(outermost[start...].prefix(Limits.dropItems))
      client.move(items, to: Destination(in: .archive), base: base)
      _ = try? await client.delete(items, base: base).result
    }
    let left = made.count(where: client.state.confirmed.contains)
    await client.close()
    return left
  }
}
