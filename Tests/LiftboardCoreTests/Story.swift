import LiftboardCoordinator
import LiftboardCore
import LiftboardJSON
import LiftboardProtocol
import LiftboardWording

enum Person: String {
  case ana = "Ana"
  case ben = "Ben"
  case setup = "Setup"
  /// She alone has an account.
  case cleo = "Cleo"

  var author: Author {
    Author(peer: PeerID(rawValue: rawValue), name: rawValue, account: self == .cleo ? "c1" : nil)
  }
}

/// A board on which people act in turn. It starts as:
///
///     todo: a b c    doing:    done: x y
final class Story {
  private(set) var state = BoardState(board: Board(title: "Launch"))
  private(set) var entries: [String: LogEntry] = [:]
  private var opCount = 0
  private let lineage = Lineage([], seq: 0, newID: "now")

  init() {
    for (list, cards) in [("todo", ["a", "b", "c"]), ("doing", []), ("done", ["x", "y"])] {
      drop(.setup, [.new(ItemID(rawValue: list), fields: ["kind": "list"])], in: .board)
      for card in cards { add(ItemID(rawValue: card), to: ItemID(rawValue: list)) }
    }
  }

  var seq: Int { state.seq }
  var board: Board { state.board }

  subscript(container: ItemID) -> [ItemID] { board.children(of: container) }
  subscript(item: ItemID, field: String) -> JSON? { board[item]?.fields[field] }

  @discardableResult
  func act(
    _ person: Person, _ action: Op.Action, base: Int? = nil, history: String? = nil,
    as role: Role = .editor
  ) -> OpResult {
    opCount += 1
    let op = Op(id: "o\(opCount)", action, base: base, history: history)
    let undone: LogEntry? = if case .undo(let id) = action { entries[id] } else { nil }
    let target = undone.map { UndoTarget(seq: $0.event.seq, reversal: $0.reversal) }
    let decision = coordinator(for: person).decide(op, as: role, lineage: lineage, undoing: target)
    entries[op.id] = record(decision, cause: .init(action), op: op.id, by: person)
    return decision.result(of: op, at: seq)
  }

  /// Ana inserts items from elsewhere.
  func insert(_ insertion: Insertion) -> OpResult {
    opCount += 1
    let (id, decision) = ("o\(opCount)", coordinator(for: .ana).decide(insertion).decision)
    entries[id] = record(decision, cause: .insertion, op: id, by: .ana)
    return decision.result(of: id, at: seq)
  }

  /// What would be decided on some state. Nothing changes.
  func preview(_ person: Person, _ action: Op.Action, base: Int? = nil, on state: BoardState)
    -> Decision
  {
    Coordinator(state, for: person.author)
      .decide(Op(id: "preview", action, base: base), as: .editor, lineage: lineage)
  }

  @discardableResult
  func drop(
    _ person: Person, _ items: [DropItem], in container: ItemID, after: Destination.Anchor? = nil,
    before: ItemID? = nil, index: Int? = nil, base: Int? = nil
  ) -> OpResult {
    let destination = Destination(in: container, after: after, before: before, index: index)
    return act(person, .drop(Drop(items, to: destination)), base: base)
  }

  @discardableResult
  func move(_ person: Person, _ item: ItemID, to container: ItemID, base: Int? = nil) -> OpResult {
    drop(person, [.move(item)], in: container, base: base)
  }

  @discardableResult
  func edit(_ person: Person, _ item: ItemID, _ fields: JSONObject, base: Int? = nil) -> OpResult {
    act(person, .edit(Edit(item, fields: fields)), base: base)
  }

  @discardableResult
  func undo(_ person: Person, _ result: OpResult) -> OpResult { act(person, .undo(result.id)) }

  func add(_ card: ItemID, to container: ItemID) { drop(.setup, [.card(card)], in: container) }

  /// The bytes of a placeholder arrive, as the file `file-ID`.
  func fulfil(_ placeholder: ItemID) {
    let item = board[placeholder]
    let file = AttachedFile(
      id: "file-\(placeholder)", name: item?.title ?? "", mediaType: item?.mediaType ?? .unknown,
      size: 3, hasThumbnail: false)
    let decision = coordinator(for: .ana).decideCommitting(placeholder, as: file)
    entries["upload"] = record(decision, cause: .upload, op: nil, by: .ana)
  }

  /// How the feed tells of an op.
  func told(_ result: OpResult) -> String? { activity(of: result)?.text }

  func activity(of result: OpResult) -> Activity? {
    entries[result.id].map { Narrator(board: board).activity(EventSummary($0)) }
  }

  func coordinator(for person: Person) -> Coordinator {
    // The time is noon on 1 March 2027.
    Coordinator(state, for: person.author, at: 1_803_902_400)
  }

  private func record(_ decision: Decision, cause: LogEntry.Cause, op: String?, by person: Person)
    -> LogEntry?
  {
    guard let entry = decision.entry(seq: seq + 1, cause: cause, op: op, by: person.author, at: "")
    else { return nil }
    state.apply(entry)
    return entry
  }
}

extension DropItem {
  static func card(_ id: ItemID, from mediaType: String? = nil) -> DropItem {
    .new(
      id, fields: ["kind": "card", "title": .string(id.rawValue)],
      mediaType: mediaType.map(MediaType.init))
  }

  static func file(_ id: ItemID, _ mediaType: String = "text/plain", cover: Bool = false)
    -> DropItem
  {
    let type = MediaType(rawValue: mediaType)
    return .promise(id, FilePromise(name: id.rawValue, mediaType: type, size: 3, isCover: cover))
  }
}

extension OpResult {
  var reasons: [Refusal.Reason] { refusals.map(\.reason) }
}
