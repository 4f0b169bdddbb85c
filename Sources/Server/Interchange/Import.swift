import LiftboardCore
import LiftboardRecords

/// A new board, read from a file as somebody saved it.
package struct Import: Sendable {
  package let contents: BoardContents
  package let report: ImportReport
}

extension Import {
  /// Finds the format from the content.
  ///
  /// - Parameter unixSeconds: the present, which dates the comments that have no date.
  package init(_ bytes: [UInt8], options: ImportOptions = ImportOptions(), at unixSeconds: Int)
    throws(ImportError)
  {
    try self.init(
      bytes, options: options, builder: BoardBuilder(now: Instant(unixSeconds: unixSeconds)))
  }

  init(_ bytes: [UInt8], options: ImportOptions, builder: BoardBuilder) throws(ImportError) {
    let format = try FormatDetector(options: options, builder: builder).read(bytes)
    self = builder.finish(as: format, fallbackTitle: Self.title(ofFile: options.fileName ?? ""))
  }

  /// How much there is to read in a file, once it has been inflated.
  package static func inflatedSize(of bytes: [UInt8]) -> Int {
    max(bytes.count, min(ZipArchive(bytes)?.inflatedSize ?? 0, Limits.importBytes))
  }

  private static func title(ofFile path: String) -> String {
    let name = path.split { $0 == "/" || $0 == "\\" }.last ?? ""
    let stem = String(name[..<(name.lastIndex(of: ".") ?? name.endIndex)]).trimmed
    return stem.isEmpty ? "Imported board" : stem
  }
}
