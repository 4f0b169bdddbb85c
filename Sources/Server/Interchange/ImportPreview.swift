import LiftboardCore
import LiftboardJSON

/// What importing a file would make: its report, and its first lists with their first cards.
package struct ImportPreview: Sendable {
  private static let listLimit = 12
  private static let cardLimit = 4
  private static let nameLimit = 8

  private let members: JSONObject
  private let report: ImportReport?
  private let reading: ImportReading

  /// It throws only if no other options could help. Otherwise it has the error as its `problem`,
  /// beside the choices that there are.
  package init(_ bytes: [UInt8], options: ImportOptions, at unixSeconds: Int) throws(ImportError) {
    let builder = BoardBuilder(now: Instant(unixSeconds: unixSeconds))
    do {
      self.init(try Import(bytes, options: options, builder: builder))
    } catch {
      let reading = builder.reading
      guard !reading.columns.isEmpty || reading.sheets.count > 1 else { throw error }
      self.init(members: ["problem": .string(error.description)], report: nil, reading: reading)
    }
  }

  package init(_ imported: Import) {
    let board = imported.contents.board
    let lists = board.lists(in: .board).prefix(Self.listLimit).map { Self.list($0.id, on: board) }
    self.init(
      members: ["lists": .array(Array(lists))], report: imported.report,
      reading: imported.report.reading)
  }

  private init(members: JSONObject, report: ImportReport?, reading: ImportReading) {
    (self.members, self.report, self.reading) = (members, report, reading)
  }

  private static func list(_ id: ItemID, on board: Board) -> JSON {
    let cards = board.children(of: id).prefix(cardLimit).map { card($0, on: board) }
    return .object([
      "title": title(of: board[id]), "count": .int(board.childCount(of: id)),
      "cards": .array(cards),
    ])
  }

  private static func card(_ id: ItemID, on board: Board) -> JSON {
    let item = board[id] ?? Item()
    func members(_ field: String) -> JSON {
      let items = (item.strings(field) ?? []).prefix(nameLimit).map { board[ItemID(rawValue: $0)] }
      return .array(items.map(tag))
    }
    var card: JSONObject = [
      "title": title(of: item), "labels": members("labels"), "assignees": members("assignees"),
      "subcards": .int(board.childCount(of: id)), "comments": .int(item.commentCount),
      "doneSubcards": .int(board.children(of: id).count { board[$0]?.isDone == true }),
      "described": .bool(item.text("description") != nil),
    ]
    for name in ["due", "done", "coverColor"] { card[name] = item.fields[name] }
    return .object(card)
  }

  private static func tag(_ item: Item?) -> JSON {
    var tag: JSONObject = ["title": title(of: item)]
    for name in ["kind", "color"] { tag[name] = item?.fields[name] }
    return .object(tag)
  }

  private static func title(of item: Item?) -> JSON {
    .string(item?.title.clipped(toCharacters: 200) ?? "")
  }
}

extension ImportPreview: JSONWritable {
  package func write(to writer: inout JSONWriter) {
    writer.object { writer in
      for (name, value) in members { writer.member(name, value) }
      writer.member("report", ifPresent: report)
      writer.member("reading", reading)
    }
  }
}
