import LiftboardCore

/// Resolves names of labels and people to ids, and creates each at its first mention.
final class NameResolver {
  private let builder: BoardBuilder
  private var labels: [[String?]: ItemID] = [:]
  private var people: [String: ItemID] = [:]

  /// Whether labels that have no colour are given one.
  private let colorsLabels: Bool

  init(_ builder: BoardBuilder, colorsLabels: Bool = false) {
    self.builder = builder
    self.colorsLabels = colorsLabels
  }

  /// Reads `Office (green), Later`.
  func labels(listedIn text: String) throws(ImportError) -> [ItemID] {
    try NameList.names(in: text).map(label)
  }

  func people(listedIn text: String) throws(ImportError) -> [ItemID] {
    try NameList.names(in: text).map(person)
  }

  func person(named name: String) throws(ImportError) -> ItemID {
    let key = name.folded
    if let id = people[key] { return id }
    let id = try builder.addPerson(name)
    people[key] = id
    return id
  }

  func label(_ text: String) throws(ImportError) -> ItemID {
    var (name, color) = (text, LabelColor?.none)
    if text.hasSuffix(")"), let opening = text.lastIndex(of: "(") {
      let inside = String(text[opening...].dropFirst().dropLast())
      color = LabelColor(inside)
      if color != nil || ["null", "no color"].contains(inside) {
        name = String(text[..<opening]).trimmed.nonBlank ?? color?.title ?? ""
      }
    }
    return try label(named: name, color: color)
  }

  func label(named name: String, color: LabelColor?) throws(ImportError) -> ItemID {
    let key = [name.folded, color?.hue]
    if let id = labels[key] { return id }
    let id = try builder.addLabel(
      name, color: color ?? (colorsLabels ? LabelColor(turn: labels.count) : nil))
    labels[key] = id
    return id
  }
}
