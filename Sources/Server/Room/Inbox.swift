import LiftboardCore
import LiftboardRecords

/// Ops that wait to hear from storage whether they have been here before.
struct Inbox {
  struct Request {
    let op: Op
    let author: Author
    let caller: Caller
    /// Whether its author's drag stands still until it is answered.
    var holdsDrag = false

    var key: OpKey { OpKey(op.id, of: author.peer) }

    var undoneKey: OpKey? {
      if case .undo(let id) = op.action { OpKey(id, of: author.peer) } else { nil }
    }
  }

  private var waiting: [Request] = []
  /// Nil unless a recall is under way.
  private var recalling: [Request]?

  var isEmpty: Bool { waiting.isEmpty && recalling == nil }

  mutating func add(_ request: Request) { waiting.append(request) }

  mutating func takeRecall() -> [OpKey]? {
    guard recalling == nil, !waiting.isEmpty else { return nil }
    defer { recalling = exchange(&waiting, with: []) }
    return waiting.map(\.key) + waiting.compactMap(\.undoneKey)
  }

  mutating func takeRecalled() -> [Request] { recalling.take() ?? [] }

  /// Takes out every request. A recall that is under way then has nothing to decide.
  mutating func abandon() -> [Request] {
    defer { (recalling, waiting) = (recalling.map { _ in [] }, []) }
    return (recalling ?? []) + waiting
  }
}
