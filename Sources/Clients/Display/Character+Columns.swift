import CLinux
import Glibc

extension Character {
  /// How many columns of a terminal this takes: 0, 1 or 2.
  package var columns: Int {
    if isASCII { return 1 }
    let scalars = unicodeScalars
    let isPicture = scalars.first?.properties.isEmoji == true && scalars.contains("\u{FE0F}")
    return isPicture ? 2 : min(scalars.reduce(0) { $0 + $1.columns }, 2)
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
