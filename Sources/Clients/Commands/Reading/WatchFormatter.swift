import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardJSON
import LiftboardProtocol

/// Words each update as `watch` prints it.
struct WatchFormatter {
  typealias Line = (text: String, json: [UInt8])

  private let showsDrags: Bool
  /// The board as of the latest line. The client's own may be further on.
  private var board = Board(title: "")
  private var presence = Presence()

  init(showsDrags: Bool) { self.showsDrags = showsDrags }

  mutating func lines(for update: Update) -> [Line] {
    switch update {
    case .snapshot(let new):
      board = new
      let text = "Watching “\(board.title)” from event \(board.seq)"
      return [Self.line(text, "snapshot", ["seq": .int(board.seq)])]
    case .event(let event):
      let deeds = event.changes.reversed().compactMap { deed($0, in: event) }
      for change in event.changes { board.apply(change) }
      let text =
        "\(event.seq)  \(event.at.asLocalTime)  \(event.by.name) \(deeds.first?(board) ?? "changed the board")"
      return [Self.line(text, "event", (try? JSONObject(decoding: event.encoded())) ?? [:])]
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

  /// Looks at the board before the event, and words the change from the board after it.
  private func deed(_ change: Change, in event: Event) -> ((Board) -> String)? {
    switch change {
    case .put(let card, _) where event.comment != nil:
      let text = event.comment?.text
      return { board in
        text.map { "commented on \(board.name(of: card)): \($0.lines.joined(separator: " "))" }
          ?? "removed a comment from \(board.name(of: card))"
      }
    case .put(let id, let fields) where board.contains(id):
      if board[id]?.kind == .placeholder, fields["kind"] != nil {
        return { "uploaded \($0.name(of: id))" }
      }
      return { "changed \($0.name(of: id)): \(fields.map(\.name).joined(separator: ", "))" }
    case .place(let ids, .archive, _):
      return { "archived \($0.name(of: ids))" }
    case .place(let ids, let container, _) where board.contains(container):
      let verb =
        !ids.allSatisfy(board.contains)
        ? "added" : ids.contains(where: board.isArchived) ? "restored" : "moved"
      return { "\(verb) \($0.name(of: ids)) to \($0.name(of: container))" }
    case .remove(let ids) where event.changes.count == 1:
      return { [what = board.name(of: ids)] _ in "deleted \(what)" }
    default:
      return nil
    }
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
