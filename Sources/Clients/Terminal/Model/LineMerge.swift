/// Merges two people's changes to one text, line by line. The page does the same, and
/// `Tests/Vectors/merges.json` holds both to the same answers.
enum LineMerge {
  /// Bytes, since Swift takes two spellings of “é” for the same text, and CR LF for one character.
  private typealias Line = ArraySlice<UInt8>

  /// Replaces some of the base's lines.
  private struct Hunk: Equatable {
    let range: Range<Int>
    let lines: [Line]
  }

  /// Past this many pairs of lines to compare, all that differs counts as one change.
  private static let mostComparisons = 4_000_000

  /// Nil if both changed the same line in different ways.
  static func merge(base: String, ours: String, theirs: String) -> String? {
    let old = lines(of: base)
    // Where both added lines at one place, theirs come first.
    let all = [theirs, ours].flatMap { hunks(from: old, to: lines(of: $0)) }.enumerated().sorted {
      ($0.1.range.lowerBound, $0.1.range.upperBound, $0.0) < (
        $1.1.range.lowerBound, $1.1.range.upperBound, $1.0
      )
    }.map(\.element)
    var (merged, position) = ([Line](), 0)
    for (index, hunk) in all.enumerated() where index == 0 || hunk != all[index - 1] {
      guard hunk.range.lowerBound >= position else { return nil }
      merged += old[position..<hunk.range.lowerBound] + hunk.lines
      position = hunk.range.upperBound
    }
    merged += old[position...]
    return String(decoding: Array(merged.joined(separator: [0x0A])), as: UTF8.self)
  }

  private static func lines(of text: String) -> [Line] {
    Array(text.utf8).split(separator: 0x0A, omittingEmptySubsequences: false)
  }

  private static func hunks(from before: [Line], to after: [Line]) -> [Hunk] {
    let head = zip(before, after).prefix(while: ==).count
    let tail = zip(before[head...].reversed(), after[head...].reversed()).prefix(while: ==).count
    let (old, new) = (Array(before[head...].dropLast(tail)), Array(after[head...].dropLast(tail)))
    var (hunks, start) = ([Hunk](), (old: 0, new: 0))
    for end in commonLines(old, new) + [(old: old.count, new: new.count)] {
      let (range, lines) = (head + start.old..<head + end.old, Array(new[start.new..<end.new]))
      if lines.count == range.count {
        // These are separate changes, one of which the other person may have made too.
        hunks += zip(range, lines).filter { before[$0] != $1 }.map {
          Hunk(range: $0..<$0 + 1, lines: [$1])
        }
      } else {
        hunks.append(Hunk(range: range, lines: lines))
      }
      start = (end.old + 1, end.new + 1)
    }
    return hunks
  }

  /// A longest common subsequence. Unlike the standard library's, its cost has a bound, and it
  /// breaks ties as the page does.
  private static func commonLines(_ old: [Line], _ new: [Line]) -> [(old: Int, new: Int)] {
    guard old.count * new.count <= mostComparisons else { return [] }
    // At `i * width + j`: how many lines `old[i...]` and `new[j...]` have in common.
    let width = new.count + 1
    var lengths = [UInt16](repeating: 0, count: (old.count + 1) * width)
    for i in old.indices.reversed() {
      for j in new.indices.reversed() {
        let at = i * width + j
        lengths[at] =
          old[i] == new[j] ? lengths[at + width + 1] + 1 : max(lengths[at + width], lengths[at + 1])
      }
    }
    var (pairs, i, j) = ([(old: Int, new: Int)](), 0, 0)
    while i < old.count, j < new.count {
      if old[i] == new[j] {
        pairs.append((i, j))
        (i, j) = (i + 1, j + 1)
      } else if lengths[(i + 1) * width + j] >= lengths[i * width + j + 1] {
        i += 1
      } else {
        j += 1
      }
    }
    return pairs
  }
}
