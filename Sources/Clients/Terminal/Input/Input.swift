/// One thing that a person did at the terminal.
enum Input: Equatable, Sendable {
  case key(Key)
  case mouse(Mouse)
  case paste(String)
}

enum Key: Hashable, Sendable {
  case character(Unicode.Scalar)
  /// Control with a lower-case letter.
  case control(Unicode.Scalar)
  /// Alt with a character. Alt-Backspace is ``deleteWordBefore``.
  case alt(Unicode.Scalar)
  /// An arrow with Alt or Control.
  case wordLeft, wordRight
  /// Backspace with Alt, and Delete with Alt or Control.
  case deleteWordBefore, deleteWordAfter
  case up, down, left, right, home, end, pageUp, pageDown
  case enter, escape, tab, backspace, delete

  /// Which list a digit stands for, counted from 0.
  var listIndex: Int? {
    guard case .character(let digit) = self, ("1"..."9").contains(digit) else { return nil }
    return Int(digit.value - ("1" as Unicode.Scalar).value)
  }

  /// Whether the key means something only where text is being typed.
  var isOnlyForText: Bool {
    switch self {
    case .alt, .deleteWordBefore, .deleteWordAfter: true
    default: false
    }
  }
}

extension Key: ExpressibleByUnicodeScalarLiteral {
  init(unicodeScalarLiteral scalar: Unicode.Scalar) { self = .character(scalar) }
}

struct Mouse: Equatable, Sendable {
  enum Action: Equatable, Sendable {
    case press, drag, release
    case wheel(Direction)
  }

  let action: Action
  let point: Point
  /// Whether Alt or Control is down. Terminals keep Shift for selecting text.
  var isModified = false
}

enum Direction: Sendable {
  case up, down, left, right

  /// An arrow, or one of `hjkl`.
  init?(_ key: Key) {
    switch key {
    case .up, "k": self = .up
    case .down, "j": self = .down
    case .left, .wordLeft, "h": self = .left
    case .right, .wordRight, "l": self = .right
    default: return nil
    }
  }

  var isVertical: Bool { self == .up || self == .down }
  var step: Int { self == .up || self == .left ? -1 : 1 }
}
