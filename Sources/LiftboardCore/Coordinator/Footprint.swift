import LiftboardJSON

/// How much a drop adds to a board.
struct Footprint {
  var items = 0
  var copiedBytes = 0

  static func + (left: Footprint, right: Footprint) -> Footprint {
    Footprint(items: left.items + right.items, copiedBytes: left.copiedBytes + right.copiedBytes)
  }
}

extension Coordinator {
  func footprint(of item: DropItem) -> Footprint {
    switch item {
    case .move:
      return Footprint()
    case .new, .promise:
      return Footprint(items: 1)
    case .copy(let source, _):
      let items = board.subtree(source).compactMap { board[$0] }
      let bytes = items.reduce(0) { $0 + JSON.object($1.fields).approximateBytes }
      return Footprint(items: items.count, copiedBytes: bytes)
    }
  }
}

extension JSON {
  fileprivate var approximateBytes: Int {
    switch self {
    case .string(let text): text.utf8.count + 2
    case .array(let values): values.reduce(2) { $0 + $1.approximateBytes }
    case .object(let members):
      members.reduce(2) { $0 + $1.name.utf8.count + $1.value.approximateBytes }
    case .null, .bool, .int, .double: 8
    }
  }
}
