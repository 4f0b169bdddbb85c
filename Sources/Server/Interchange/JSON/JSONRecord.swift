/// An object with known names, whose members have been found once and can be looked up cheaply.
struct JSONRecord {
  /// Trello's objects have under a hundred members.
  private static let memberLimit = 1024

  let view: JSONView
  private let members: [(name: Range<Int>, value: Range<Int>)]

  init(_ view: JSONView) {
    self.view = view
    members = Array(view.memberRanges.prefix(Self.memberLimit))
  }

  subscript(name: String) -> JSONView {
    let length = name.utf8.count
    let member = members.last {
      $0.name.count == length && view.bytes[$0.name].elementsEqual(name.utf8)
    }
    return JSONView(bytes: view.bytes, range: member?.value ?? 0..<0)
  }
}
