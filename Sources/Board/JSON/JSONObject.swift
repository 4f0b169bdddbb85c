/// A JSON object that keeps its members in order.
///
/// It is an array, since nearly every object here has a handful of members, and a scan of those is
/// quicker and smaller than a hash table. Of two members with one name, the later counts.
public struct JSONObject: Sendable {
  public typealias Member = (name: String, value: JSON)

  private var members: [Member]

  public init() { members = [] }

  package init(members: [Member]) { self.members = members }

  public subscript(name: String) -> JSON? {
    get { index(of: name).map { members[$0].value } }
    set {
      guard let newValue else { return members.removeAll { $0.name.hasSameBytes(as: name) } }
      if let index = index(of: name) {
        members[index].value = newValue
      } else {
        members.append((name, newValue))
      }
    }
  }

  package func has(_ name: String) -> Bool { index(of: name) != nil }

  /// By index, since walking the members would retain each one's value.
  func index(of name: String) -> Int? {
    var name = name
    return name.withUTF8 { wanted in
      var index = members.count - 1
      while index >= 0, !members[index].name.hasBytes(wanted) { index -= 1 }
      return index >= 0 ? index : nil
    }
  }
}

extension JSONObject: RandomAccessCollection {
  public var startIndex: Int { members.startIndex }
  public var endIndex: Int { members.endIndex }
  public subscript(position: Int) -> Member { members[position] }
}

extension JSONObject: ExpressibleByDictionaryLiteral {
  public init(dictionaryLiteral members: (String, JSON)...) { self.init(members: members) }
}
