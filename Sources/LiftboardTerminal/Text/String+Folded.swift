extension String {
  /// The text without case or accents, so that “Zoë” and “ZOE” fold to the same.
  package var folded: String { String(decoding: foldedBytes, as: UTF8.self) }

  var foldedBytes: [UInt8] {
    var bytes = Array(utf8)
    if bytes.allSatisfy({ $0 < 0x80 }) {
      for index in bytes.indices where bytes[index] &- UInt8(ascii: "A") < 26 {
        bytes[index] |= 0x20
      }
      return bytes
    }
    bytes.removeAll(keepingCapacity: true)
    for scalar in lowercased().unicodeScalars where !Self.accents.contains(scalar.value) {
      if !scalar.isASCII, let plain = Self.plainLetters[scalar] {
        bytes += plain.utf8
      } else {
        UTF8.encode(scalar) { bytes.append($0) }
      }
    }
    return bytes
  }

  private static let accents: ClosedRange<UInt32> = 0x300...0x36F

  /// The standard library cannot decompose a letter, but knows its name: é is “LATIN SMALL LETTER E
  /// WITH ACUTE”. That also finds ø and ł, which have no decomposition.
  private static let plainLetters: [Unicode.Scalar: String] = {
    let letters = [0x61...0x24F, 0x370...0x4FF, 0x1E00...0x1FFF].joined()
      .compactMap { Unicode.Scalar($0) }.filter(\.properties.isLowercase)
      .compactMap { letter in letter.properties.name.map { ($0.split(separator: " "), letter) } }
    let byName = Dictionary(letters) { first, _ in first }
    var plain: [Unicode.Scalar: String] = [
      "ß": "ss", "æ": "ae", "œ": "oe", "ı": "i", "ς": "σ", "ё": "е", "й": "и", "ї": "і",
    ]
    for (name, letter) in letters {
      guard let with = name.firstIndex(of: "WITH"), let base = byName[Array(name[..<with])]
      else { continue }
      plain[letter] = plain[base] ?? String(base)
    }
    return plain
  }()

  /// Whether `part` occurs in this, blind to case and accents.
  package func mentions(_ part: String) -> Bool { foldedBytes.contains(run: part.foldedBytes) }
}

extension [UInt8] {
  func contains(run: [UInt8]) -> Bool {
    guard let first = run.first else { return true }
    return indices.contains { self[$0] == first && self[$0...].starts(with: run) }
  }
}
