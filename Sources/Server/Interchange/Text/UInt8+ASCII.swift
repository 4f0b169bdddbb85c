extension UInt8 {
  static var tab: UInt8 { 0x09 }
  static var lineFeed: UInt8 { 0x0A }
  static var carriageReturn: UInt8 { 0x0D }
  static var space: UInt8 { 0x20 }
  static var quote: UInt8 { 0x22 }
  static var comma: UInt8 { 0x2C }
  static var semicolon: UInt8 { 0x3B }
  static var backslash: UInt8 { 0x5C }

  var isLineEnd: Bool { self == .lineFeed || self == .carriageReturn }
  var isBlank: Bool { self == .space || self == .tab }
  var isWhitespace: Bool { isBlank || isLineEnd }
  var isVisibleASCII: Bool { self &- 0x21 < 0x5E }
  var isDigit: Bool { self &- 0x30 < 10 }
  var isLetter: Bool { (self | 0x20) &- 0x61 < 26 }

  func isAny(of characters: String) -> Bool { characters.utf8.contains(self) }
}

extension Collection<UInt8> {
  /// The value of a few ASCII digits.
  var decimalValue: Int { reduce(0) { $0 * 10 + Int($1 & 0x0F) } }
}
