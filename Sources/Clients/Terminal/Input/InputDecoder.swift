/// Turns a terminal's bytes into keys, mouse actions and pastes (ECMA-48, and xterm's additions).
///
/// A sequence may arrive in pieces, and many may arrive at once. An unknown one is dropped whole:
/// read as Escape and letters, it would cancel a prompt and then run the letters as commands.
struct InputDecoder {
  private enum State {
    case ground
    case escape
    /// After `ESC [`, or the `ESC O` that some terminals send before an arrow's letter.
    case controlSequence
    /// After `ESC [ [`, which the Linux console sends before the letter of a function key.
    case consoleKey
    case legacyMouse
    /// In a terminal's report (OSC, DCS and the like), which ends with BEL or `ESC \`.
    case controlString
    case character(length: Int)
    case paste
  }

  /// More than any card holds. The rest of a longer paste is thrown away.
  static let longestPaste = 1 << 20
  private static let longestSequence = 32
  private static let pasteEnd = Array("\u{1B}[201~".utf8)

  private var state = State.ground
  private var gathered: [UInt8] = []
  /// Whether an Escape came before the key being read, which means that Alt is down.
  private var hasAlt = false
  /// How many bytes of ``pasteEnd`` the latest ones match.
  private var endMatched = 0

  /// How long to wait for more bytes before calling ``pausePassed()``, or nil for no limit.
  var pause: Duration? {
    switch state {
    case .ground, .character, .paste: nil
    // Longer than the gap inside a sequence, and shorter than a person notices.
    case .escape: .milliseconds(30)
    // Alt-] and Alt-Shift-P begin like a report, and must not swallow what is typed next.
    case .controlString where gathered.isEmpty: .milliseconds(30)
    // On a slow line, the rest of a sequence can come a packet later.
    case .controlSequence, .consoleKey, .legacyMouse, .controlString: .milliseconds(500)
    }
  }

  mutating func decode(_ bytes: some Sequence<UInt8>) -> [Input] {
    bytes.compactMap { take($0) }
  }

  /// Ends what was begun. Only an Escape that stands alone is the Escape key.
  mutating func pausePassed() -> [Input] {
    guard pause != nil else { return [] }
    defer { reset() }
    return if case .escape = state, !hasAlt { [.key(.escape)] } else { [] }
  }

  private mutating func take(_ byte: UInt8) -> Input? {
    switch (state, byte) {
    case (.paste, _):
      return takePasted(byte).map(Input.paste)
    case (.escape, UInt8(ascii: "[")), (.escape, UInt8(ascii: "O")):
      state = .controlSequence
    case (.escape, _) where "]PX^_".utf8.contains(byte):
      state = .controlString
    case (.escape, _):
      hasAlt = true
      return begin(with: byte)
    case (.controlSequence, UInt8(ascii: "[")) where gathered.isEmpty:
      state = .consoleKey
    // rxvt ends a key with `$` when Shift is down. In a report, more follows the `$`.
    case (.controlSequence, UInt8(ascii: "$"))
    where gathered.allSatisfy({ $0 >= 0x30 && $0 <= 0x39 }):
      reset()
    case (.controlSequence, 0x20..<0x40):
      if gathered.count < Self.longestSequence { gathered.append(byte) }
    case (.controlSequence, 0x40..<0x7F):
      return finishSequence(Unicode.Scalar(byte))
    case (.legacyMouse, 0x20...):
      gathered.append(byte)
      guard gathered.count == 3 else { break }
      defer { reset() }
      return ControlSequence.mouse(gathered.map { Int($0) - 0x20 }, isRelease: false)
    case (.consoleKey, 0x40..<0x7F), (.controlString, 0x07):
      reset()
    case (.controlString, 0x20...):
      gathered = [byte]
    case (.character(let length), 0x80..<0xC0):
      gathered.append(byte)
      guard gathered.count == length else { break }
      return finish(
        String(validating: gathered, as: UTF8.self)?.unicodeScalars.first.map(Key.character))
    default:
      // This also ends a control string, whose closing `ESC \` is then dropped.
      reset()
      return begin(with: byte)
    }
    return nil
  }

  private mutating func begin(with byte: UInt8) -> Input? {
    switch byte {
    case 0x1B: state = .escape
    case 0x0A, 0x0D: return finish(.enter)
    case 0x09: return finish(.tab)
    case 0x08, 0x7F: return finish(.backspace)
    case 0x01...0x1A: return finish(.control(Unicode.Scalar(byte + 0x60)))
    case 0x20..<0x7F: return finish(.character(Unicode.Scalar(byte)))
    case 0xC2...0xF4: (state, gathered) = (.character(length: (~byte).leadingZeroBitCount), [byte])
    default: reset()
    }
    return nil
  }

  private mutating func finish(_ key: Key?) -> Input? {
    defer { reset() }
    guard hasAlt else { return key.map(Input.key) }
    return switch key {
    case .character("\\"): nil
    case .character(let scalar): .key(.alt(scalar))
    case .backspace: .key(.deleteWordBefore)
    default: nil
    }
  }

  private mutating func finishSequence(_ final: Unicode.Scalar) -> Input? {
    let sequence = ControlSequence(parameters: gathered, final: final, hasAltPrefix: hasAlt)
    reset()
    if sequence.startsPaste { state = .paste }
    if sequence.startsLegacyMouse { state = .legacyMouse }
    return sequence.input
  }

  private mutating func reset() { (state, gathered, hasAlt, endMatched) = (.ground, [], false, 0) }

  private mutating func takePasted(_ byte: UInt8) -> String? {
    if byte != Self.pasteEnd[endMatched] {
      keep(Self.pasteEnd[..<exchange(&endMatched, with: 0)])
    }
    if byte == Self.pasteEnd[endMatched] { endMatched += 1 } else { keep([byte]) }
    guard endMatched == Self.pasteEnd.count else { return nil }
    defer { reset() }
    return String(decoding: gathered, as: UTF8.self)
  }

  private mutating func keep(_ bytes: ArraySlice<UInt8>) {
    gathered += bytes.prefix(Self.longestPaste - gathered.count)
  }
}
