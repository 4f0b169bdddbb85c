import LiftboardCore
import LiftboardRecords

/// Ops that wait to be decided. For idempotency, storage is first asked whether it has seen them.
struct OpQueue {
  /// A class, since it is handed on many times and holds many references.
  final class Request {
    enum Content {
      case op(Op)
      case insertion(id: String, Parcel)
    }

    let content: Content
    let author: Author
    let requester: Requester
    /// Whether its author's drag stands still until it is answered.
    let holdsDrag: Bool

    init(_ content: Content, by author: Author, from requester: Requester, holdsDrag: Bool = false)
    {
      self.content = content
      self.author = author
      self.requester = requester
      self.holdsDrag = holdsDrag
    }

    var key: OpKey {
      switch content {
      case .op(let op): OpKey(op.id, of: author.peer)
      case .insertion(let id, _): OpKey(id, of: author.peer)
      }
    }

    var undoneKey: OpKey? {
      if case .op(let op) = content, case .undo(let id) = op.action {
        OpKey(id, of: author.peer)
      } else {
        nil
      }
    }

    /// Its share of ``Limits/workPerTurn``, as far as that shows before it is decided.
    var work: Int {
      switch content {
      case .op(let op): op.work
      case .insertion(_, let parcel): parcel.insertion.work
      }
    }
  }

  private var waiting: ArraySlice<Request> = []
  /// Nil unless a lookup is under way.
  private var lookingUp: [Request]?

  var isEmpty: Bool { waiting.isEmpty && lookingUp == nil }

  mutating func add(_ request: Request) { waiting.append(request) }

  /// Takes about one turn's worth of the oldest requests.
  mutating func beginLookup() -> ResultQuery? {
    guard lookingUp == nil, !waiting.isEmpty else { return nil }
    var work = 0
    let requests = Array(
      waiting.prefix { request in
        defer { work += request.work }
        return work < Limits.workPerTurn
      })
    waiting = requests.count == waiting.count ? [] : waiting.dropFirst(requests.count)
    lookingUp = requests
    return ResultQuery(ops: requests.map(\.key), undone: requests.compactMap(\.undoneKey))
  }

  mutating func finishLookup() -> [Request] { lookingUp.take() ?? [] }

  /// Returns requests that there was no time to decide. They are looked up again, since a commit
  /// may store their duplicates meanwhile.
  mutating func putBack(_ requests: ArraySlice<Request>) {
    if !requests.isEmpty { waiting = ArraySlice(Array(requests) + waiting) }
  }

  /// Takes out every request. A lookup that is under way then has nothing to decide.
  mutating func removeAll() -> [Request] {
    defer { (lookingUp, waiting) = (lookingUp.map { _ in [] }, []) }
    return (lookingUp ?? []) + waiting
  }
}

extension Op {
  fileprivate var work: Int {
    switch action {
    case .drop(let drop): drop.items.count
    case .delete(let items): items.count
    case .undo: Limits.workPerTurn / 4
    case .edit(let edit): edit.items.count
    case .comment, .uncomment, .editComment, .vote: 1
    }
  }
}
