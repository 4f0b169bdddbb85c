import LiftboardArguments
import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardJSON
import LiftboardProtocol
import LiftboardWording

/// A command's connection to the board that it changes.
struct EditSession {
  let client: BoardClient
  let invocation: Invocation

  var board: Board { client.state.board }
  var arguments: Arguments { invocation.arguments }
  var operands: [String] { invocation.operands }

  /// Waits for the ops' answers and reports them. A refusal of anything is a failure.
  ///
  /// - Parameters:
  ///   - receipts: the command's ops.
  ///   - sentence: what a person is told if all went well.
  ///   - printsItems: whether to print the items' ids, as is useful for new cards.
  func report(_ receipts: [Receipt], saying sentence: String, printsItems: Bool = false)
    async throws
  {
    var results: [OpResult] = []
    for receipt in receipts { results.append(try await receipt.result) }
    let taken = results.filter { $0.status != .refused }.map(\.id)
    invocation.store.keep(LastChange(client: client.secret, ops: taken), on: client.api.link)

    let refused = Set(results.flatMap(\.refusals).compactMap { $0.copyID ?? $0.item })
    let items = receipts.flatMap(\.items).filter { !refused.contains($0) }
    try invocation.output.report(results, items: items, printsItems: printsItems, saying: sentence)
  }
}

extension Invocation {
  /// Joins the board that the operands name, for as long as `body` takes. `items` is as for
  /// ``takeLink(leaving:items:)``.
  mutating func editBoard(
    leaving count: some RangeExpression<Int>, items: Int = .max,
    _ body: (EditSession) async throws -> Void
  )
    async throws
  {
    let link = try takeLink(leaving: count, items: items)
    if login != nil, arguments.all("assign").contains("me") {
      try await BoardAPI(link, options: options()).joinPeople()
    }
    let client = try await BoardClient.connect(to: link, as: name(on: link), options: options())
    do {
      guard client.state.role.canEdit else { throw Failure(.denied, Refusal.readOnly.message) }
      try await body(EditSession(client: client, invocation: self))
    } catch {
      await client.close()
      throw error
    }
    await client.close()
  }
}

extension Output {
  /// Prints the answers to a command's ops as one.
  func report(
    _ results: [OpResult], items: [ItemID], printsItems: Bool = false, saying sentence: String
  )
    throws(Failure)
  {
    let (refusals, warnings) = (results.flatMap(\.refusals), results.flatMap(\.warnings))
    for warning in warnings { warn(warning.message) }
    let status: OpResult.Status =
      refusals.isEmpty ? .done : results.allSatisfy { $0.status == .refused } ? .refused : .partial
    try print(
      json: JSONWriter.object {
        $0.member("status", status.rawValue)
        $0.member("seq", ifPresent: results.last?.seq)
        $0.member("items", items)
        $0.member("refusals", refusals)
        if !warnings.isEmpty { $0.member("warnings", warnings) }
      }, lines: printsItems ? items.map(\.rawValue) : [])
    guard !refusals.isEmpty else { return confirm(sentence) }

    var seen = Set<String>()
    let messages = refusals.map(\.message.harmless).filter { seen.insert($0).inserted }
    let rest = status == .partial ? ["The rest was done."] : []
    throw Failure(.refused, (messages + rest).joined(separator: " "))
  }
}
