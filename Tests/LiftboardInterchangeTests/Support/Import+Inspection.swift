import LiftboardCore
import LiftboardInterchange
import LiftboardJSON
import Testing

/// 2027-01-15T08:00:00Z.
let now = 1_800_000_000

/// Imports a file, and checks that the result is a sound board.
func imported(
  _ bytes: [UInt8], name: String? = nil, dates: DateOrder? = nil,
  sourceLocation: SourceLocation = #_sourceLocation
) throws(ImportError) -> Import {
  let result = try Import(bytes, options: ImportOptions(fileName: name, dateOrder: dates), at: now)
  #expect(result.contents.flaws == [], sourceLocation: sourceLocation)
  return result
}

func imported(
  _ text: String, name: String? = nil, dates: DateOrder? = nil,
  sourceLocation: SourceLocation = #_sourceLocation
) throws(ImportError) -> Import {
  try imported(Array(text.utf8), name: name, dates: dates, sourceLocation: sourceLocation)
}

func imported(
  _ bytes: some Sequence<UInt8>, sourceLocation: SourceLocation = #_sourceLocation,
  choosing choose: (inout ImportOptions) -> Void
) throws(ImportError) -> Import {
  var options = ImportOptions()
  choose(&options)
  let result = try Import(Array(bytes), options: options, at: now)
  #expect(result.contents.flaws == [], sourceLocation: sourceLocation)
  return result
}

extension Import {
  var board: Board { contents.board }

  /// The titles under a root, as in `To do[Plan[Step] Print] Done`.
  func outline(_ container: ItemID = .board) -> String {
    board.children(of: container).map { id in
      let title = board[id]?.title ?? ""
      return board.childCount(of: id) == 0 ? title : "\(title)[\(outline(id))]"
    }.joined(separator: " ")
  }

  /// A field of the item with this title, with labels and people by their titles.
  subscript(title: String, field: String) -> JSON? {
    board.ids.first { !$0.isRoot && board[$0]?.title == title }.flatMap {
      board.named(field, of: $0)
    }
  }

  func hasNote(_ beginning: String) -> Bool { report.notes.contains { $0.hasPrefix(beginning) } }
}

extension Board {
  func named(_ field: String, of id: ItemID) -> JSON? {
    let value = self[id]?.fields[field]
    guard field == "labels" || field == "assignees", let ids = value?.array else { return value }
    return .array(ids.map { .string(self[ItemID(rawValue: $0.string ?? "")]?.title ?? "?") })
  }

  /// The tree under an item with these fields, and without ids, which only JSON keeps.
  func shape(of id: ItemID, fields: [String]) -> JSON {
    .array(
      fields.map { named($0, of: id) ?? .null }
        + children(of: id).map { shape(of: $0, fields: fields) })
  }
}
