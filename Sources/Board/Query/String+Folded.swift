import CLinux

extension String {
  /// The text without case or accents, so that “Zoë” and “ZOE” fold to the same.
  package var folded: String { String(decoding: foldedBytes, as: UTF8.self) }

  /// Whether `part` occurs in this, blind to case and accents.
  package func mentions(_ part: String) -> Bool { foldedBytes.contains(run: part.foldedBytes) }

  /// A filter folds a whole board at each key, which `lowercased()` is far too slow for.
  package var foldedBytes: [UInt8] {
    var bytes: [UInt8] = []
    bytes.reserveCapacity(utf8.count)
    for scalar in unicodeScalars {
      if scalar.isASCII {
        let byte = UInt8(scalar.value)
        bytes.append(byte &- UInt8(ascii: "A") < 26 ? byte | 0x20 : byte)
      } else if scalar.value < Folding.tableLength {
        bytes += Folding.table[Int(scalar.value)]
      } else if scalar.properties.changesWhenLowercased {
        bytes += scalar.properties.lowercaseMapping.utf8
      } else {
        UTF8.encode(scalar) { bytes.append($0) }
      }
    }
    return bytes
  }
}

extension [UInt8] {
  package func contains(run: [UInt8]) -> Bool {
    run.isEmpty || memmem(self, count, run, run.count) != nil
  }
}

private enum Folding {
  /// Latin, Greek and Cyrillic lie below this.
  static let tableLength: UInt32 = 0x2000

  /// What each scalar folds to.
  static let table: [[UInt8]] = {
    let (accents, plain) = (UInt32(0x300)...0x36F, plainLetters())
    return (0..<tableLength).compactMap(Unicode.Scalar.init).map { scalar in
      scalar.properties.lowercaseMapping.unicodeScalars.filter { !accents.contains($0.value) }
        .flatMap { (plain[$0] ?? String($0)).utf8 }
    }
  }()

  /// The standard library cannot decompose a letter, but knows its name: é is “LATIN SMALL LETTER E
  /// WITH ACUTE”. That also finds ø and ł, which have no decomposition.
  private static func plainLetters() -> [Unicode.Scalar: String] {
    let letters = (0..<tableLength).compactMap(Unicode.Scalar.init).filter(\.properties.isLowercase)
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
  }
}
