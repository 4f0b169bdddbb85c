import LiftboardCore

/// An Excel workbook (ECMA-376), whose sheets are read as if they had been saved as CSV.
struct Workbook {
  /// How many sheets are searched for one with a header.
  private static let searchedSheets = 10

  private let archive: ZipArchive
  private var sheets: [(name: String, path: String, isHidden: Bool)] = []
  private var strings = SharedStrings()
  private var formats = NumberFormats()

  /// Nil if the archive is not a workbook.
  init?(_ archive: ZipArchive) throws(ImportError) {
    guard archive.contains("xl/workbook.xml") else { return nil }
    self.archive = archive

    var parts: [String: (type: String, path: String)] = [:]
    try archive.readXML("xl/_rels/workbook.xml.rels") { event in
      guard case .start("Relationship", let attributes) = event, let id = attributes["Id"],
        let target = attributes["Target"]
      else { return }
      let type = attributes["Type"]?.split(separator: "/").last.map(String.init) ?? ""
      parts[id] = (type, target.hasPrefix("/") ? String(target.dropFirst()) : "xl/\(target)")
    }
    try archive.readXML("xl/workbook.xml") { event in
      guard case .start(let name, let attributes) = event else { return }
      if name == "workbookPr" {
        formats.countsFrom1904 = ["1", "true"].contains(attributes["date1904"])
      }
      guard name == "sheet", let part = parts[attributes["id"] ?? ""], part.type == "worksheet",
        sheets.count < ImportReading.columnLimit
      else { return }
      let isHidden = attributes["state"].map { $0 != "visible" } ?? false
      sheets.append((String(utf8: (attributes["name"] ?? "").utf8), part.path, isHidden))
    }
    guard !sheets.isEmpty else { throw .damagedArchive }

    func path(of type: String) -> String {
      parts.values.filter { $0.type == type }.map(\.path).min() ?? "xl/\(type).xml"
    }
    try archive.readXML(path(of: "sharedStrings")) { strings.take($0) }
    try archive.readXML(path(of: "styles")) { formats.take($0) }
  }

  var sheetNames: [String] { sheets.map(\.name) }

  /// The first visible sheet that has a header with rows under it, or else the first with anything.
  func likeliestSheet() throws(ImportError) -> (index: Int, text: [UInt8])? {
    var fallback: (index: Int, text: [UInt8])?
    for index in sheets.indices.filter({ !sheets[$0].isHidden }).prefix(Self.searchedSheets) {
      let text = try text(ofSheet: index)
      if Sheet(text)?.isPlainlyTabular == true { return (index, text) }
      if fallback == nil, text.count > WorksheetText.opening.count { fallback = (index, text) }
    }
    return fallback
  }

  func text(ofSheet index: Int) throws(ImportError) -> [UInt8] {
    // A cell of a few bytes can name a long string, or stand thousands of columns out.
    let limit = min((4 << 20) + archive.inflatedSize * 8, Limits.importBytes)
    var text = WorksheetText(strings: strings, formats: formats, byteLimit: limit)
    try archive.readXML(sheets[index].path) { event throws(ImportError) in try text.take(event) }
    return text.bytes
  }
}
