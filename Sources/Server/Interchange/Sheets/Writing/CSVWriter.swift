/// Writes RFC 4180 for Excel, which needs the byte order mark to take it for UTF-8.
final class CSVWriter {
  private let output: ExportOutput
  /// The column that the row has reached.
  private var column = 0

  init(_ output: ExportOutput) { self.output = output }

  func begin() async throws { try await output.write(DecodedText.byteOrderMark) }

  /// Columns must rise within a row. Those that are skipped are empty.
  func write(_ cell: String, in column: Int) async throws {
    guard !cell.isEmpty else { return }
    try await advance(to: column)
    let text = FormulaGuard.guarding(cell)
    try await output.write(Self.needsQuotes(text) ? Self.quoting(text) : Array(text.utf8))
  }

  func write(_ names: MemberNames, in column: Int) async throws {
    guard names.count > 1 else {
      return try await write(names.count == 1 ? names.part(0) : "", in: column)
    }
    // Several names have commas between them, and so are always quoted.
    try await advance(to: column)
    try await output.write([.quote])
    for index in 0..<names.count {
      let part = index == 0 ? FormulaGuard.guarding(names.part(0)) : names.part(index)
      try await output.write(Array(Self.quoting(part).dropFirst().dropLast()))
    }
    try await output.write([.quote])
  }

  func endRow(ofWidth width: Int) async throws {
    try await advance(to: width - 1)
    try await output.write([.carriageReturn, .lineFeed])
    column = 0
  }

  private func advance(to column: Int) async throws {
    try await output.write(.comma, count: column - self.column)
    self.column = column
  }

  static func quoting(_ text: String) -> [UInt8] {
    var quoted = [UInt8.quote]
    for byte in text.utf8 {
      if byte == .quote { quoted.append(.quote) }
      quoted.append(byte)
    }
    quoted.append(.quote)
    return quoted
  }

  /// Semicolons and tabs too: where they are the separator, what follows one could be a formula.
  private static func needsQuotes(_ text: String) -> Bool {
    text.utf8.contains { $0 < .space || $0 == .quote || $0 == .comma || $0 == .semicolon }
      || text.unicodeScalars.first?.isWhitespace == true
      || text.unicodeScalars.last?.isWhitespace == true
  }
}
