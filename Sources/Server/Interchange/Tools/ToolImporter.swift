import LiftboardCore

/// Reads the JSON of another tool.
protocol ToolImporter {
  typealias FoundBoard = (title: String, hasCards: Bool, view: JSONView)

  static var format: ImportReport.Format { get }

  /// The boards in a file. None, unless the file has marks that only this tool's files have.
  static func boards(in json: JSONView, root: JSONRecord) -> [FoundBoard]

  static func read(_ board: JSONRecord, into assembler: BoardAssembler) throws(ImportError)
}

extension JSONView {
  /// The objects in an array, or in an object. PHP writes either for the same list.
  var values: some Sequence<JSONRecord> {
    [
      Array(elements.prefix(Limits.boardItems + 1)),
      members.prefix(Limits.boardItems + 1).map(\.value),
    ]
    .joined().lazy.filter(\.isObject).map(\.record)
  }

  /// The objects of an array by one of their members, with those that share it in order.
  func grouped(by name: String) -> [String: [JSONView]] {
    var groups: [String: [JSONView]] = [:]
    for record in records { groups[record[name].text ?? "", default: []].append(record.view) }
    return groups
  }
}
