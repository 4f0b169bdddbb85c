/// A `[label]` with no bracket inside it.
struct BracketedLabel {
  /// With its brackets.
  let range: Range<Int>
  /// As Markdown compares labels: without case, and with white space collapsed.
  let normalized: String

  /// CommonMark §4.7 allows a label 999 characters.
  private static let longest = 1000

  static func all(in text: ArraySlice<UInt8>) -> [BracketedLabel] {
    var labels: [BracketedLabel] = []
    var opening: Int?
    for index in text.indices {
      if text[index] == UInt8(ascii: "[") { opening = index }
      guard text[index] == UInt8(ascii: "]"), let start = opening.take(), index - start <= longest
      else { continue }
      let words = text[start + 1..<index].split { $0 <= 0x20 }.joined(separator: [0x20])
      let normalized = String(decoding: Array(words), as: UTF8.self).lowercased().uppercased()
      labels.append(BracketedLabel(range: start..<index + 1, normalized: normalized))
    }
    return labels
  }
}
