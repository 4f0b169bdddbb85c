/// Turns a worksheet's XML into CSV.
struct WorksheetText {
  /// It names the separator, so that none is searched for.
  static let opening = Array("sep=,\n".utf8)

  private(set) var bytes = opening
  private let strings: SharedStrings
  private let formats: NumberFormats
  private let byteLimit: Int
  /// The column that the text has reached, and the column of the open cell.
  private var (written, column) = (0, -1)
  private var cell: (attributes: [String: String], value: RichText)?

  init(strings: SharedStrings, formats: NumberFormats, byteLimit: Int) {
    self.strings = strings
    self.formats = formats
    self.byteLimit = byteLimit
  }

  mutating func take(_ event: XMLReader.Event) throws(ImportError) {
    switch event {
    case .start("c", let attributes):
      column = max(attributes["r"].flatMap(Self.column(of:)) ?? 0, column + 1)
      cell = (attributes, RichText())
    case .end("c"):
      guard let (attributes, value) = cell.take(),
        case let text = text(of: value.plain, attributes), !text.isEmpty
      else { return }
      bytes += repeatElement(.comma, count: column - written)
      bytes += CSVWriter.quoting(text)
      written = column
      guard bytes.count <= byteLimit else { throw .inflatesTooFar }
    case .end("row"):
      if bytes.count > Self.opening.count { bytes.append(.lineFeed) }
      (written, column) = (0, -1)
    default:
      cell?.value.take(event)
    }
  }

  private func text(of value: [UInt8], _ attributes: [String: String]) -> String {
    let text = String(utf8: value)
    return switch attributes["t"] {
    case "s": String(utf8: strings[Int(text) ?? -1])
    case "b": text == "1" ? "TRUE" : "FALSE"
    case nil, "n": formats.text(of: text, style: attributes["s"].flatMap { Int($0) } ?? 0)
    default: text
    }
  }

  /// `AB12` is in column 27.
  private static func column(of reference: String) -> Int? {
    let letters = reference.utf8.prefix(while: \.isLetter)
    return (1...3).contains(letters.count)
      ? letters.reduce(0) { $0 * 26 + Int($1 & 0x1F) } - 1 : nil
  }
}
