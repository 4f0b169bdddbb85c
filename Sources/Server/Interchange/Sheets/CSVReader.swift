/// Reads RFC 4180 with any separator and any line ends, and tolerates stray quotes and spaces.
struct CSVReader {
  struct Row {
    let cells: [String]
    let line: Int
    /// False if the file stops here without a line end.
    let isEnded: Bool

    /// A row may leave out its last cells.
    subscript(column: Int) -> String { column < cells.count ? cells[column] : "" }
  }

  /// As many as Excel has.
  static let columnLimit = 16_384

  private let bytes: [UInt8]
  private let separator: UInt8
  private let start: Int
  private var position: Int
  private var line = 1
  /// How many cells the next row is likely to have.
  private var width = 4

  init(_ bytes: [UInt8], separator: UInt8, from position: Int = 0) {
    self.bytes = bytes
    self.separator = separator
    (start, self.position) = (position, position)
  }

  var rewound: CSVReader { CSVReader(bytes, separator: separator, from: start) }

  /// If not, every row is one cell.
  var hasSeparator: Bool { bytes[position...].contains(separator) }

  /// The next row that has anything in it.
  mutating func next() throws(ImportError) -> Row? {
    var (cells, firstLine) = ([String](), line)
    cells.reserveCapacity(position < bytes.count ? width : 0)
    while position < bytes.count || !cells.isEmpty {
      guard cells.count < Self.columnLimit else { throw .tooManyColumns(line: firstLine) }
      cells.append(try cell())
      if position < bytes.count, bytes[position] == separator {
        position += 1
        continue
      }
      let isEnded = position < bytes.count
      position +=
        bytes[position...].starts(with: "\r\n".utf8) ? 2 : isEnded ? 1 : 0
      line += 1
      if !cells.allSatisfy(\.isBlank) {
        width = min(cells.count, 64)
        return Row(cells: cells, line: firstLine, isEnded: isEnded)
      }
      cells.removeAll(keepingCapacity: true)
      firstLine = line
    }
    return nil
  }

  /// The text between the quote that `bytes` begins with and the one that closes it, with its line
  /// ends as LF, and the index after it. Nil if it never closes.
  static func unquoting(_ bytes: ArraySlice<UInt8>) -> (content: [UInt8], end: Int)? {
    var (content, rest) = ([UInt8](), bytes.dropFirst())
    while let stop = rest.firstIndex(where: { $0 == .quote || $0 == .carriageReturn }) {
      content += rest[..<stop]
      rest = rest[(stop + 1)...]
      if bytes[stop] == .carriageReturn {
        if rest.first != .lineFeed { content.append(.lineFeed) }
      } else if rest.first == .quote {
        content.append(rest.removeFirst())
      } else {
        return (content, stop + 1)
      }
    }
    return nil
  }

  /// Spaces around a cell count only inside its quotes.
  private mutating func cell() throws(ImportError) -> String {
    if isCellEnd(position) { return "" }
    position = skippingBlanks(from: position)
    if position < bytes.count, bytes[position] == .quote {
      guard let (content, closed) = Self.unquoting(bytes[position...]) else {
        throw .unclosedQuote(line: line)
      }
      // Otherwise the quotes are part of the text, as in: "Big" plans.
      if case let end = skippingBlanks(from: closed), isCellEnd(end) {
        position = end
        line += content.count { $0 == .lineFeed }
        return Self.text(content[...])
      }
    }
    let start = position
    position =
      bytes[start...].firstIndex { [separator] in $0 == separator || $0.isLineEnd } ?? bytes.count
    return Self.text(bytes[start..<position]).trimmed
  }

  /// Fixed-width exports pad their cells with NUL.
  private static func text(_ bytes: ArraySlice<UInt8>) -> String {
    bytes.contains(0) ? String(utf8: bytes.filter { $0 != 0 }) : String(utf8: bytes)
  }

  private func isCellEnd(_ index: Int) -> Bool {
    index == bytes.count || bytes[index] == separator || bytes[index].isLineEnd
  }

  private func skippingBlanks(from index: Int) -> Int {
    bytes[index...].firstIndex { !$0.isBlank || $0 == separator } ?? bytes.count
  }
}
