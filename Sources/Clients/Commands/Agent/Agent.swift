import LiftboardArguments
import LiftboardClient
import LiftboardCore
import LiftboardJSON
import LiftboardProtocol
import LiftboardWording

/// An assistant's place on a board. It uses one tool at a time.
final class Agent {
  let client: BoardClient
  /// How long others see a drag before its drop.
  let pace: Duration
  /// Which of the board's people it acts for.
  let person: (Board) -> ItemID?
  /// Where the board stood when each card was last read, which is the base of an edit to it.
  var lastRead: [ItemID: Position] = [:]

  init(client: BoardClient, pace: Duration, person: @escaping (Board) -> ItemID?) {
    self.client = client
    self.pace = pace
    self.person = person
  }

  var board: Board { client.state.board }
  /// Those that its role allows.
  var tools: [Tool] { Tool.all.filter { !$0.changesBoard || client.state.role.canEdit } }

  func use(_ tool: Tool, with arguments: JSONObject) async throws -> JSONObject {
    // The replica outlives the connection, and must not be read once access has ended.
    try await Self.patiently(orElse: "The server cannot be reached. Nothing was done.") {
      [client] in
      try await client.waitUntilLive()
    }
    guard tools.contains(where: { $0.name == tool.name }) else {
      throw Failure(.denied, Refusal.readOnly.message)
    }
    return try await tool.run(self, tool.checked(arguments))
  }

  /// Waits for an op's answer, and returns its card as it now is. A refusal is thrown.
  func settle(_ receipt: Receipt) async throws -> JSONObject {
    let delayed = "The server is away. The change is sent when it is back, so do not repeat it."
    let result = try await Self.patiently(orElse: delayed) { try await receipt.result }
    if let refusal = result.refusals.first {
      let advice = refusal.reason == .edited ? " Read the card again before you change it." : ""
      throw Failure(.refused, refusal.message + advice)
    }
    return board.record(of: receipt.items[0])
  }

  /// The client reconnects for ever, but a tool must answer.
  private static func patiently<Value: Sendable>(
    orElse message: String, _ work: @escaping @Sendable () async throws -> Value
  ) async throws -> Value {
    guard let value = try await within(.seconds(30), work) else {
      throw Failure(.unreachable, message)
    }
    return value
  }

  /// Nil if the time passes first.
  static func within<Value: Sendable>(
    _ time: Duration, _ work: @escaping @Sendable () async throws -> Value
  ) async throws -> Value? {
    try await withThrowingTaskGroup(of: Value?.self) { group in
      group.addTask { try await work() }
      group.addTask {
        try await Task.sleep(for: time)
        return nil
      }
      defer { group.cancelAll() }
      return try await group.next() ?? nil
    }
  }
}
