import LiftboardClient
import LiftboardCore

/// The lists that a load test adds to a board. Its users touch nothing else there.
struct TestBoard: Sendable {
  private static let titles = [
    "Write the copy", "Review the design", "Mend the login form", "Plan the launch",
    "Call the printer", "Update the manual", "Measure the start-up", "Answer the survey",
  ]

  let api: BoardAPI
  let lists: [ItemID]
  let cardCount: Int
  let hoverTimer: HoverTimer

  /// Adds the lists and their cards.
  init(on link: BoardLink, cardCount: Int, options: ClientOptions, recorder: Recorder) async throws
  {
    let client = try await BoardClient.connect(to: link, as: "Load test", options: options)
    let lists = ["To do", "Doing", "Done"].map { DropItem.list("Load test: \($0)") }
    var receipts = [client.drop(lists, at: Destination(in: .board))]
    for (index, list) in lists.enumerated() {
      let cards = stride(from: index, to: cardCount, by: lists.count).map {
        DropItem.card(Self.title($0))
      }
      receipts.append(client.drop(cards, at: Destination(in: list.landingID)))
    }
    var refusals: [Refusal] = []
    for receipt in receipts { refusals += try await receipt.result.refusals }
    await client.close()
    if let refusal = refusals.first { throw ClientError(.rejected, refusal.message) }

    self.api = client.api
    self.lists = lists.map(\.landingID)
    self.cardCount = cardCount
    self.hoverTimer = HoverTimer(reportingTo: recorder)
  }

  static func title(_ number: Int) -> String { "\(titles[number % titles.count]) \(number + 1)" }
}
