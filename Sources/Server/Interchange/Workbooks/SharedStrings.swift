/// A workbook's table of texts, which its cells refer to by number.
struct SharedStrings {
  private var bytes: [UInt8] = []
  private var ends: [Int] = []
  private var current = RichText()

  subscript(index: Int) -> ArraySlice<UInt8> {
    ends.indices.contains(index) ? bytes[(index > 0 ? ends[index - 1] : 0)..<ends[index]] : []
  }

  mutating func take(_ event: XMLReader.Event) {
    guard case .end("si") = event else { return current.take(event) }
    bytes += exchange(&current, with: RichText()).plain
    ends.append(bytes.count)
  }
}

/// The text of one string, which may be in several runs.
struct RichText {
  private var bytes: [UInt8] = []
  private var isInText = false
  /// Japanese text has its pronunciation beside it.
  private var isPhonetic = false

  mutating func take(_ event: XMLReader.Event) {
    switch event {
    case .start("t", _), .start("v", _): isInText = !isPhonetic
    case .end("t"), .end("v"): isInText = false
    case .start("rPh", _): isPhonetic = true
    case .end("rPh"): isPhonetic = false
    case .text(let text) where isInText: bytes += text
    default: break
    }
  }

  /// What XML cannot hold is written as `_x000D_`.
  var plain: [UInt8] {
    guard bytes.contains(UInt8(ascii: "_")) else { return bytes }
    var (plain, rest) = ([UInt8](), bytes[...])
    while let byte = rest.first {
      if rest.starts(with: "_x".utf8), rest.dropFirst(6).first == byte,
        let code = UInt32(String(utf8: rest.dropFirst(2).prefix(4)), radix: 16),
        let scalar = Unicode.Scalar(code)
      {
        plain += scalar.utf8
        rest = rest.dropFirst(7)
      } else {
        plain.append(rest.removeFirst())
      }
    }
    return plain
  }
}
