// Operations on all of an object's members. Scanning for each name would be quadratic, so a large
// object is indexed by a hash table first.

extension JSONObject {
  /// Up to this many members, scanning is quicker than hashing.
  private static let scanLimit = 16

  /// The object with one member for each name, in the first one's place and with the last's value.
  package var withoutRepeats: JSONObject {
    if count <= Self.scanLimit, indices.allSatisfy({ index(of: self[$0].name) == $0 }) {
      return self
    }
    var positions = [Name: Int](minimumCapacity: count)
    var unique: [Member] = []
    for member in self {
      if let earlier = positions.updateValue(unique.count, forKey: Name(member.name)) {
        positions[Name(member.name)] = earlier
        unique[earlier].value = member.value
      } else {
        unique.append(member)
      }
    }
    return unique.count == count ? self : JSONObject(members: unique)
  }

  /// Takes each of `patch`'s members, where `null` removes one.
  package mutating func merge(_ patch: JSONObject) {
    if isEmpty, !patch.contains(where: \.value.isNull) {
      self = patch.withoutRepeats
    } else if patch.count <= Self.scanLimit {
      for (name, value) in patch { self[name] = value.isNull ? nil : value }
    } else {
      let patched = patch.positionsByName
      let merged = JSONObject(members: Array(self) + patch).withoutRepeats
      self = JSONObject(
        members: merged.filter { !$0.value.isNull || patched[Name($0.name)] == nil })
    }
  }

  /// The members that ``merge(_:)`` would need to turn this into `other`.
  package func patch(toMake other: JSONObject) -> JSONObject {
    let (ours, theirs) = (positionsByName, other.positionsByName)
    let changed = other.filter { ours[Name($0.name)].map { self[$0].value } != $0.value }
    let removed = filter { theirs[Name($0.name)] == nil }.map { ($0.name, JSON.null) }
    return JSONObject(members: changed + removed)
  }

  private var positionsByName: [Name: Int] {
    var positions = [Name: Int](minimumCapacity: count)
    for position in indices { positions[Name(self[position].name)] = position }
    return positions
  }
}

extension JSONObject: Equatable {
  /// Order does not count.
  public static func == (left: JSONObject, right: JSONObject) -> Bool {
    guard Swift.max(left.count, right.count) > scanLimit else {
      return left.indices.allSatisfy { position in
        let (name, value) = left[position]
        return left.index(of: name) != position || right[name] == value
      } && right.allSatisfy { left.index(of: $0.name) != nil }
    }
    let (ours, theirs) = (left.positionsByName, right.positionsByName)
    return ours.count == theirs.count
      && ours.allSatisfy { name, position in
        theirs[name].map { right[$0].value == left[position].value } ?? false
      }
  }
}

/// A member's name, which compares and hashes by its bytes.
private struct Name: Hashable {
  let text: String

  init(_ text: String) { self.text = text }

  static func == (left: Name, right: Name) -> Bool { left.text.hasSameBytes(as: right.text) }

  func hash(into hasher: inout Hasher) {
    var text = text
    text.withUTF8 { hasher.combine(bytes: UnsafeRawBufferPointer($0)) }
  }
}
