import LiftboardJSON

/// A JSON value that is parsed lazily, in place in the file's bytes.
///
/// Most of a Trello export is of no use to a board, and as a tree of ``JSON`` it would take many
/// times the file's size. A view is also forgiving: a member that is missing or of another type
/// reads as nil, or as empty.
struct JSONView {
  let bytes: [UInt8]
  let range: Range<Int>

  /// Whether a text looks like JSON. Markdown may begin with `[` too.
  static func isMeant(by text: [UInt8]) -> Bool {
    // A leading comment counts, so that the error is about JSON and not about a sheet.
    let start = Lines(text).first { !$0.starts(with: "//".utf8) }?.startIndex ?? 0
    var scanner = JSONScanner(text, at: start)
    return scanner.take("{") || (scanner.take("[") && scanner.peek()?.isAny(of: "{[]\"") != false)
  }

  private var first: UInt8? { range.isEmpty ? nil : bytes[range.lowerBound] }

  var exists: Bool { first != nil && first != UInt8(ascii: "n") }
  var isObject: Bool { first == UInt8(ascii: "{") }
  var isArray: Bool { first == UInt8(ascii: "[") }
  var isTrue: Bool { first == UInt8(ascii: "t") || string == "true" }

  var string: String? {
    first == .quote ? String(jsonEscaped: bytes[range].dropFirst().dropLast()) : nil
  }

  /// A string, or a number or a truth value as it is spelled.
  var text: String? {
    string ?? (exists && !isObject && !isArray ? String(utf8: bytes[range]) : nil)
  }

  /// A number, in quotes or not.
  var number: Double? { text.flatMap { Double($0) }.flatMap { $0.isFinite ? $0 : nil } }

  /// A whole number from 0 up, small enough to add up safely.
  var count: Int? { number.flatMap { UInt32(exactly: $0) }.map(Int.init) }

  var instant: Instant? { text.flatMap(WrittenDate.init)?.instant() }

  /// The value as a tree, unless it is larger than any field of an item.
  var json: JSON? {
    guard range.count <= 8 << 20 else { return nil }
    if let string { return .string(string) }
    if isArray { return .array(elements.compactMap(\.json)) }
    guard isObject else { return try? JSON(parsing: Array(bytes[range])) }
    return .object(JSONObject(members: members.map { ($0.name, $0.value.json ?? .null) }))
  }

  var record: JSONRecord { JSONRecord(self) }

  /// To read several members, take the ``record`` once.
  subscript(name: String) -> JSONView { record[name] }

  var elements: some Sequence<JSONView> {
    sequence(state: scannerInside(if: isArray)) { [bytes] scanner in
      guard let range = try? scanner?.value() else { return nil }
      if scanner?.take(",") != true { scanner = nil }
      return JSONView(bytes: bytes, range: range)
    }
  }

  /// The objects in an array.
  var records: some Sequence<JSONRecord> { elements.lazy.filter(\.isObject).map(\.record) }

  var members: some Sequence<(name: String, value: JSONView)> {
    memberRanges.lazy.map { [bytes] name, value in
      (String(jsonEscaped: bytes[name]), JSONView(bytes: bytes, range: value))
    }
  }

  /// A name's range is without its quotes.
  var memberRanges: some Sequence<(name: Range<Int>, value: Range<Int>)> {
    sequence(state: scannerInside(if: isObject)) { scanner in
      guard let name = try? scanner?.value(), scanner?.take(":") == true,
        let value = try? scanner?.value()
      else { return nil }
      if scanner?.take(",") != true { scanner = nil }
      return (name.dropFirst().dropLast(), value)
    }
  }

  /// Nil for an empty container too.
  private func scannerInside(if isContainer: Bool) -> JSONScanner? {
    guard isContainer else { return nil }
    var scanner = JSONScanner(bytes, at: range.lowerBound + 1)
    return scanner.take("]") || scanner.take("}") ? nil : scanner
  }
}

extension JSONView {
  /// The whole of a file, whose syntax is checked here, once.
  init(checking text: [UInt8]) throws(ImportError) {
    var scanner = JSONScanner(text)
    self.init(bytes: text, range: try scanner.value())
    guard scanner.peek() == nil else { throw scanner.failure }
  }
}
