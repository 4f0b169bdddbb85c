import LiftboardArguments
import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardJSON
import LiftboardProtocol

extension EditSession {
  /// Moves the cards that the operands name to the place that the last one names on another board.
  func transfer(to name: String) async throws {
    guard let url = invocation.store.url(for: name) else {
      throw Failure(.wrongUsage, "--to-board takes a board's link or a remembered name.")
    }
    let link = try invocation.store.logins.link(url)
    let (board, other) = (board, try await BoardAPI(link, options: invocation.options()).snapshot())
    let cards = try board.find(all: operands.dropLast(), in: .card)
    let destination = try Destination(operands[operands.count - 1], arguments, on: other)
    let moved = try await client.api.transfer(cards, to: link, at: destination)
    let items = cards.compactMap { moved[$0] }
    try invocation.output.print(
      json: JSONWriter.object {
        $0.member("status", OpResult.Status.done.rawValue)
        $0.member("items", items)
      }, lines: items.map(\.rawValue))
    invocation.output.confirm(
      "Moved \(board.name(of: cards)) to \(other.name(of: destination.container)) on “\(other.title)”."
    )
  }
}
