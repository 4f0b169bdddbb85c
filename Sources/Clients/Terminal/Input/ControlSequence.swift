/// A whole sequence that began with `ESC [` or `ESC O`, and the key or mouse action that it means.
struct ControlSequence {
  /// The bytes between the start and the final byte, such as `1;5`.
  let parameters: [UInt8]
  let final: Unicode.Scalar
  /// Whether another Escape came before it, which is how rxvt says that Alt is down.
  var hasAltPrefix = false

  var startsPaste: Bool { final == "~" && numbers == [200] }
  /// A terminal without mode 1006 follows this with three raw bytes.
  var startsLegacyMouse: Bool { final == "M" && parameters.isEmpty }

  /// Nil for anything unknown, such as a function key or a terminal's report.
  var input: Input? {
    if parameters.first == UInt8(ascii: "<") {
      return Self.mouse(Self.numbers(in: parameters.dropFirst()), isRelease: final == "m")
    }
    // Digits, colons and semicolons. Any other byte makes it a private sequence.
    return parameters.allSatisfy { $0 >= 0x30 && $0 <= 0x3B } ? key.map(Input.key) : nil
  }

  /// Takes the button, the column and the row. Bits 2 to 4 of the button are modifiers.
  static func mouse(_ numbers: [Int], isRelease: Bool) -> Input? {
    guard numbers.count == 3 else { return nil }
    let actions: [Int: Mouse.Action] = [
      0: isRelease ? .release : .press, 3: .release, 32: .drag,
      64: .wheel(.up), 65: .wheel(.down), 66: .wheel(.left), 67: .wheel(.right),
    ]
    guard let action = actions[numbers[0] & ~0b11100] else { return nil }
    let point = Point(x: numbers[1] - 1, y: numbers[2] - 1)
    return .mouse(Mouse(action: action, point: point, isModified: numbers[0] & 0b11000 != 0))
  }

  private var numbers: [Int] { Self.numbers(in: parameters[...]) }

  private var key: Key? {
    let numbers = numbers
    // xterm adds 1 to a mask of the modifiers, in which Shift is the lowest bit.
    let modifiers = max((numbers.dropFirst().first ?? 1) - 1, 0)
    let isByWord = hasAltPrefix || modifiers & 0b1110 != 0
    return switch (final, numbers.first) {
    case ("A", _): .up
    case ("B", _): .down
    case ("C", _): isByWord ? .wordRight : .right
    case ("D", _): isByWord ? .wordLeft : .left
    case ("H", _), ("~", 1), ("~", 7): .home
    case ("F", _), ("~", 4), ("~", 8): .end
    case ("~", 3): isByWord ? .deleteWordAfter : modifiers == 0 ? .delete : nil
    case ("~", 5): .pageUp
    case ("~", 6): .pageDown
    // The unambiguous Escape of kitty's keyboard protocol.
    case ("u", 27) where modifiers == 0: .escape
    default: nil
    }
  }

  private static func numbers(in bytes: ArraySlice<UInt8>) -> [Int] {
    bytes.split(separator: UInt8(ascii: ";"))
      .compactMap { UInt16(String(decoding: $0, as: UTF8.self)).map(Int.init) }
  }
}
