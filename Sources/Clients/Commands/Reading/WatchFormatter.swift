import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardJSON
import LiftboardProtocol
import LiftboardWording

/// Formats each update as `watch` prints it.
struct WatchFormatter {
  typealias Line = (text: String, json: [UInt8])

  private let showsDrags: Bool
  /// The board as of the latest line. The client's own may be further on.
  private var board = Board(title: "")
  private var hasBoard = false
  private var presence = Presence()

  init(showsDrags: Bool) { self.showsDrags = showsDrags }

  mutating func start(from board: Board) { (self.board, hasBoard) = (board, true) }

  /// Without the board as it was before the event, only the server can put it into words.
  mutating func line(for logged: LoggedEvent) -> Line {
    Self.line(
      for: logged.event, brief: hasBoard ? apply(logged.event) : logged.text, text: logged.text)
  }

  static func gap(after seq: Int, through last: Int, cause: String) -> Line {
    line(
      "Missed events \(seq + 1) to \(last). \(cause)", "gap",
      ["after": .int(seq), "through": .int(last), "cause": .string(cause)])
  }

  mutating func lines(for update: Update) -> [Line] {
    switch update {
    case .snapshot(let new):
      start(from: new)
      let text = "Watching “\(board.title)” from event \(board.seq)"
      return [Self.line(text, "snapshot", ["seq": .int(board.seq)])]
    case .event(let event):
      let summary = EventSummary(event, before: board)
      let brief = apply(event)
      return [
        Self.line(for: event, brief: brief, text: Narrator(board: board).activity(summary).text)
      ]
    case .presence(let new) where showsDrags:
      defer { presence = new }
      return new.update(from: presence).drags.sorted { $0.key.rawValue < $1.key.rawValue }
        .map {
          line(for: $1, of: $0, named: (new.peers[$0] ?? presence.peers[$0])?.name ?? "Someone")
        }
    case .status(.live):
      return [Self.line("Connected", "status", ["status": "live"])]
    case .status(.offline(let cause)):
      return [
        Self.line(
          "Reconnecting. \(cause)", "status", ["status": "offline", "cause": .string(cause)])
      ]
    case .presence, .status, .answer:
      return []
    }
  }

  /// Applies the event to the board, and returns what it did.
  private mutating func apply(_ event: Event) -> String {
    let summary = EventSummary(lastStep(of: event), before: board)
    var removedNames: [ItemID: String] = [:]
    for case .remove(let ids) in event.changes {
      if let id = ids.first { removedNames[id] = board.name(of: id) }
    }
    for change in event.changes { board.apply(change) }
    return summary.brief(of: event) { removedNames[$0] ?? board.name(of: $0) }
  }

  /// An undo can send items back to several places. Its line names only the last of those moves.
  private func lastStep(of event: Event) -> Event {
    let moves = event.changes.filter {
      if case .place(let ids, _, _) = $0 { ids.allSatisfy(board.contains) } else { false }
    }
    guard moves.count > 1 else { return event }
    return Event(seq: event.seq, op: event.op, by: event.by, at: event.at, changes: moves.suffix(1))
  }

  private static func line(for event: Event, brief: String, text: String) -> Line {
    var members = (try? JSONObject(decoding: event.encoded())) ?? [:]
    members["text"] = .string(text)
    return line(
      "\(event.seq)  \(event.at.asLocalTime)  \(event.by.name) \(brief)", "event", members)
  }

  private func line(for drag: Drag?, of peer: PeerID, named name: String) -> Line {
    let members: JSONObject = [
      "peer": .string(peer.rawValue), "name": .string(name),
      "drag": (try? JSON(parsing: drag.encoded())) ?? .null,
    ]
    return Self.line(
      drag.map { board.sentence(for: $0, of: name) } ?? "\(name) let go", "drag", members)
  }

  private static func line(_ text: String, _ type: String, _ members: JSONObject) -> Line {
    let json = JSONWriter.object { writer in
      writer.member("type", type)
      for (name, value) in members { writer.member(name, value) }
    }
    return (text, json)
  }
}
