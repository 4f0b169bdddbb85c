/// A bound on the work that a text can cause.
///
/// The cmark-gfm that Debian 12 and Ubuntu 24.04 ship takes quadratic time or memory on some texts
/// (CVE-2023-22483, CVE-2023-24824, CVE-2023-37463), and cannot be interrupted.
package struct Complexity {
  private static let budget = 1 << 24

  private var deepestNesting = 0
  private var widestRow = 0
  private var lineCount = 0
  private var bracketCount = 0
  private var definitionBytes = 0
  private var work = 0

  package init(of text: [UInt8]) {
    var paragraph = (marks: 0, bytes: 0, definesLink: false)
    for line in text.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false) {
      if line.allSatisfy(" \t\r".utf8.contains), line.count(where: { $0 == 0x0D }) < 2 {
        paragraph = (0, 0, false)
      }
      let marks = line.count(where: "*_~[]<`@|)".utf8.contains)
      work += marks * (paragraph.bytes + line.count) + paragraph.marks * line.count
      paragraph.marks += marks
      paragraph.bytes += line.count
      if zip(line, line.dropFirst()).contains(where: { $0 == (0x5D, 0x3A) }) {
        paragraph.definesLink = true
      }
      if paragraph.definesLink { definitionBytes = max(definitionBytes, paragraph.bytes) }
      bracketCount += line.count { $0 == UInt8(ascii: "[") }
      widestRow = max(widestRow, line.count { $0 == UInt8(ascii: "|") })
      for part in line.split(separator: 0x0D, omittingEmptySubsequences: false) {
        let lead = part.prefix(while: " \t>-+*.)0123456789".utf8.contains)
        let nesting = zip(lead, lead.dropFirst()).count { $0 == 0x3E || ($0 > 0x20 && $1 <= 0x20) }
        deepestNesting = max(deepestNesting, nesting)
        lineCount += 1
      }
    }
  }

  package var isWithinBudget: Bool {
    work <= Self.budget * 32 && deepestNesting <= 100
      && widestRow * widestRow * lineCount <= Self.budget
      && bracketCount * definitionBytes <= Self.budget
  }
}
