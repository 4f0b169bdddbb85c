import CLinux
import Glibc

extension Character {
  /// More than any real syllable takes.
  private static let mostColumns = 8

  /// How many columns of a terminal this takes. An Indic syllable, such as त्रि, can take more than two.
  package var columns: Int {
    if isASCII { return 1 }
    let scalars = unicodeScalars
    let isEmoji = scalars.first?.properties.isEmoji == true
    if isEmoji, scalars.contains("\u{FE0F}") { return 2 }
    return min(scalars.reduce(0) { $0 + $1.columns }, isEmoji ? 2 : Self.mostColumns)
  }

  /// Whether terminals disagree on ``columns``, as they do on emoji and on joined scalars.
  package var hasDisputedWidth: Bool {
    guard !isASCII, let first = unicodeScalars.first else { return false }
    return unicodeScalars.count > 1 || first.properties.isEmoji || first.value > 0xFFFF
  }
}

extension Unicode.Scalar {
  /// `wcwidth` knows only ASCII until it has a UTF-8 locale, and the user may have set none.
  private static let hasWidthTables = ["C.UTF-8", "en_US.UTF-8", ""].contains { (name: String) in
    setlocale(LC_CTYPE, name) != nil
  }

  fileprivate var columns: Int {
    let known = Self.hasWidthTables ? Int(wcwidth(wchar_t(value))) : -1
    return known >= 0 ? known : properties.isEmojiPresentation ? 2 : 1
  }
}
