import LiftboardJSON

/// How a file was read: everything that ``ImportOptions`` could change.
package struct ImportReading: Equatable, Sendable {
  package struct Column: Equatable, Sendable {
    package let number: Int
    package let heading: String
    package let use: ColumnRole
    /// Its first value.
    package let example: String
  }

  /// A sheet of thousands of columns is no list of cards, and would make the report huge.
  static let columnLimit = 500

  /// Nil for a workbook.
  package var encoding: String?
  /// Nil if no date could be read in more than one way.
  package var dateOrder: DateOrder?
  package var layout: SheetLayout?
  package var columns: [Column] = []
  /// A workbook's sheets, or a file's boards, and the one that was read.
  package var sheets: [String] = []
  package var sheet: String?
}

extension ImportReading: JSONWritable {
  package func write(to writer: inout JSONWriter) {
    writer.object { writer in
      writer.member("encoding", ifPresent: encoding)
      writer.member("dates", ifPresent: dateOrder?.rawValue)
      writer.member("layout", ifPresent: layout?.rawValue)
      writer.member("sheet", ifPresent: sheet)
      writer.member("sheets", sheets)
      writer.member("columns", columns)
    }
  }
}

extension ImportReading.Column: JSONWritable {
  package func write(to writer: inout JSONWriter) {
    writer.object {
      $0.member("number", number)
      $0.member("heading", heading)
      $0.member("use", use.name)
      $0.member("example", example)
    }
  }
}
