/// Turns a terminal's bytes into keys, mouse actions and pastes (ECMA-48, and xterm's additions).
/// A read is not a key: a sequence may arrive in pieces, and many may arrive at once.
struct InputDecoder {
  private enum State {
    case ground
    case escape
    /// After `ESC O`, which some terminals send before an arrow's letter.
    case singleShift
    case controlSequence
    case character(length: Int)
    case paste
  }

  /// More than any card holds. The rest of a longer paste is thrown away.
  static let longestPaste = 1 << 20
  private static let longestSequence = 32
  private static let pasteEnd = Array("\u{1B}[201~".utf8)

  private var state = State.ground
  private var gathered: [UInt8] = []
  /// How many bytes of ``pasteEnd`` the latest ones match.
  private var endMatched = 0

  /// Whether the last byte was an Escape, which only a pause can tell from the start of a sequence.
  var awaitsPause: Bool { if case .escape = state { true } else { false } }

  mutating func decode(_ bytes: some Sequence<UInt8>) -> [Input] {
    var inputs: [Input] = []
    for byte in bytes { take(byte, into: &inputs) }
    return inputs
  }

  mutating func pausePassed() -> [Input] {
    guard awaitsPause else { return [] }
    state = .ground
    return [.key(.escape)]
  }

  private mutating func take(_ byte: UInt8, into inputs: inout [Input]) {
    switch (state, byte) {
    case (.paste, _):
      if let text = takePasted(byte) { inputs.append(.paste(text)) }
    case (.escape, UInt8(ascii: "[")):
      (state, gathered) = (.controlSequence, [])
    case (.escape, UInt8(ascii: "O")):
      (state, gathered) = (.singleShift, [])
    case (.escape, _):
      inputs.append(.key(.escape))
      begin(with: byte, into: &inputs)
    case (.controlSequence, 0x20..<0x40):
      if gathered.count < Self.longestSequence { gathered.append(byte) }
    case (.controlSequence, 0x40..<0x7F), (.singleShift, 0x40..<0x7F):
      if let input = finishSequence(Unicode.Scalar(byte)) { inputs.append(input) }
    case (.character(let length), 0x80..<0xC0):
      gathered.append(byte)
      guard gathered.count == length else { return }
      state = .ground
      let scalar = String(validating: gathered, as: UTF8.self)?.unicodeScalars.first
      if let scalar { inputs.append(.key(.character(scalar))) }
    default:
      begin(with: byte, into: &inputs)
    }
  }

  private mutating func begin(with byte: UInt8, into inputs: inout [Input]) {
    state = .ground
    switch byte {
    case 0x1B: state = .escape
    case 0x0A, 0x0D: inputs.append(.key(.enter))
    case 0x09: inputs.append(.key(.tab))
    case 0x08, 0x7F: inputs.append(.key(.backspace))
    case 0x01...0x1A: inputs.append(.key(.control(Unicode.Scalar(byte + 0x60))))
    case 0x20..<0x7F: inputs.append(.key(.character(Unicode.Scalar(byte))))
    case 0xC2...0xF4: (state, gathered) = (.character(length: (~byte).leadingZeroBitCount), [byte])
    default: break
    }
  }

  private mutating func finishSequence(_ final: Unicode.Scalar) -> Input? {
    state = .ground
    let isMouse = gathered.first == UInt8(ascii: "<")
    let numbers = gathered.dropFirst(isMouse ? 1 : 0).split(separator: UInt8(ascii: ";"))
      .compactMap { UInt16(String(decoding: $0, as: UTF8.self)).map(Int.init) }
    if isMouse { return Self.mouse(numbers, isRelease: final == "m").map(Input.mouse) }
    switch (final, numbers.first) {
    case ("A", _): return .key(.up)
    case ("B", _): return .key(.down)
    case ("C", _): return .key(.right)
    case ("D", _): return .key(.left)
    case ("H", _), ("~", 1), ("~", 7): return .key(.home)
    case ("F", _), ("~", 4), ("~", 8): return .key(.end)
    case ("~", 3): return .key(.delete)
    case ("~", 5): return .key(.pageUp)
    case ("~", 6): return .key(.pageDown)
    case ("~", 200): (state, gathered, endMatched) = (.paste, [], 0)
    default: break
    }
    return nil
  }

  /// Mode 1006: the button, the column and the row. Bits 2 to 4 of the button are modifiers.
  private static func mouse(_ numbers: [Int], isRelease: Bool) -> Mouse? {
    guard numbers.count == 3 else { return nil }
    let actions: [Int: Mouse.Action] = [
      0: isRelease ? .release : .press, 32: .drag,
      64: .wheel(.up), 65: .wheel(.down), 66: .wheel(.left), 67: .wheel(.right),
    ]
    return actions[numbers[0] & ~0b11100].map {
      Mouse(
        action: $0, point: Point(x: numbers[1] - 1, y: numbers[2] - 1),
        isModified: numbers[0] & 0b11000 != 0)
    }
  }

  private mutating func takePasted(_ byte: UInt8) -> String? {
    if byte != Self.pasteEnd[endMatched] {
      keep(Self.pasteEnd[..<exchange(&endMatched, with: 0)])
    }
    if byte == Self.pasteEnd[endMatched] { endMatched += 1 } else { keep([byte]) }
    guard endMatched == Self.pasteEnd.count else { return nil }
    state = .ground
    return String(decoding: exchange(&gathered, with: []), as: UTF8.self)
  }

  private mutating func keep(_ bytes: ArraySlice<UInt8>) {
    gathered += bytes.prefix(Self.longestPaste - gathered.count)
  }
}
