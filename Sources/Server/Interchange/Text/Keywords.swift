/// Names with commas between them, as they stand in a table. They are made keywords once, since
/// doing so for each file would be most of the work of a small import.
struct Keywords: ExpressibleByStringLiteral, Sendable {
  let inOrder: [String]
  private let set: Set<String>

  init(_ keywords: [String]) { (inOrder, set) = (keywords, Set(keywords)) }

  init(stringLiteral names: String) {
    self.init(names.split(separator: ",").map { String($0).keyword })
  }

  func contains(_ keyword: String) -> Bool { set.contains(keyword) }

  static func + (left: Keywords, right: Keywords) -> Keywords {
    Keywords(left.inOrder + right.inOrder)
  }
}
