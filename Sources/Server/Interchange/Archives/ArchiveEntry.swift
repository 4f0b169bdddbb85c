import LiftboardCore
import LiftboardJSON

/// A file in a board's archive. They come in this order.
package enum ArchiveEntry: Equatable, Sendable {
  case manifest
  /// The board as it is, and as it was where its history begins.
  case board, start
  /// A page of JSON Lines, oldest first.
  case events(Int)
  case comments(Int)
  /// By the file's id. A thumbnail comes just before its file.
  case thumbnail(String)
  case file(String)

  var name: String {
    switch self {
    case .manifest: "liftboard.json"
    case .board: "board.json"
    case .start: "start.json"
    case .events(let page): "events/\(page).jsonl"
    case .comments(let page): "comments/\(page).jsonl"
    case .thumbnail(let id): "thumbnails/\(id)"
    case .file(let id): "files/\(id)"
    }
  }

  /// Nil for a name that a later version may have added.
  init?(name: String) {
    let last = name.split(separator: "/").last.map(String.init) ?? ""
    let page = Int(last.prefix(while: \.isNumber)) ?? 0
    let entries: [ArchiveEntry] = [
      .manifest, .board, .start, .events(page), .comments(page), .thumbnail(last), .file(last),
    ]
    guard let entry = entries.first(where: { $0.name == name }) else { return nil }
    self = entry
  }

  /// The most that is held in memory. A file's bytes never are.
  var sizeLimit: Int {
    switch self {
    case .manifest: 16 << 20
    case .board, .start, .events, .comments: Limits.importBytes
    case .thumbnail: Limits.thumbnailBytes
    case .file: .max
    }
  }
}

/// What an archive says about itself, and what its board's tree does not show.
package struct ArchiveManifest: Equatable, Sendable {
  static let version = 1
  static let format = ImportReport.Format(rawValue: "liftboard-archive")

  /// The events after `firstSeq`, up to `seq`, are in the archive.
  package let firstSeq: Int
  package let seq: Int
  /// When the history begins, in seconds since 1970.
  package let firstTime: Int
  /// The highest number that a card has had, which may have been deleted since.
  package let lastNumber: Int
  /// The ids of files whose bytes the server had lost.
  package let missingFiles: Set<String>

  package init(firstSeq: Int, seq: Int, firstTime: Int, lastNumber: Int, missingFiles: Set<String>)
  {
    (self.firstSeq, self.seq, self.firstTime) = (firstSeq, seq, firstTime)
    (self.lastNumber, self.missingFiles) = (lastNumber, missingFiles)
  }

  package init(_ bytes: [UInt8]) throws(ImportError) {
    let root = try JSONView(checking: bytes).record
    guard root["version"].count ?? 0 <= Self.version else { throw .newerBackup }
    guard root["format"].string == Self.format.rawValue, let firstSeq = root["firstSeq"].count,
      let seq = root["seq"].count, firstSeq <= seq, let firstTime = root["firstTime"].count,
      let lastNumber = root["lastNumber"].number.flatMap({ Int(exactly: $0) }),
      (0..<1 << 41).contains(lastNumber)
    else { throw .damagedArchive }
    self.init(
      firstSeq: firstSeq, seq: seq, firstTime: firstTime, lastNumber: lastNumber,
      missingFiles: Set(
        root["missingFiles"].elements.prefix(Limits.boardItems).compactMap(\.string)))
  }
}

extension ArchiveManifest: JSONWritable {
  package func write(to writer: inout JSONWriter) {
    writer.object {
      $0.member("format", Self.format)
      $0.member("version", Self.version)
      $0.member("firstSeq", firstSeq)
      $0.member("seq", seq)
      $0.member("firstTime", firstTime)
      $0.member("lastNumber", lastNumber)
      $0.member("missingFiles", missingFiles.sorted())
    }
  }
}
