extension String {
  /// Decodes what stands between a JSON string's quotes. Half of a surrogate pair, which a text cut
  /// short in JavaScript ends in, becomes U+FFFD.
  init(jsonEscaped bytes: ArraySlice<UInt8>) {
    guard bytes.contains(.backslash) else {
      self.init(utf8: bytes)
      return
    }
    var (decoded, rest) = ([UInt8](), bytes)
    while let escape = rest.firstIndex(of: .backslash) {
      decoded += rest[..<escape]
      rest = rest[escape...]
      var units: [UInt16] = []
      while rest.starts(with: "\\u".utf8),
        let unit = UInt16(String(utf8: rest.dropFirst(2).prefix(4)), radix: 16)
      {
        units.append(unit)
        rest = rest.dropFirst(6)
      }
      if units.isEmpty {
        decoded += rest.dropFirst().prefix(1).map(Self.unescaped)
        rest = rest.dropFirst(2)
      } else {
        decoded += String(decoding: units, as: UTF16.self).utf8
      }
    }
    self.init(utf8: decoded + rest)
  }

  private static func unescaped(_ letter: UInt8) -> UInt8 {
    switch Unicode.Scalar(letter) {
    case "n": .lineFeed
    case "r": .carriageReturn
    case "t": .tab
    case "b": 0x08
    case "f": 0x0C
    default: letter
    }
  }
}
