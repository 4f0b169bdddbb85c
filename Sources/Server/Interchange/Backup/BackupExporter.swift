import LiftboardCore
import LiftboardCrypto
import LiftboardJSON
import LiftboardProtocol

/// The JSON export: the protocol's snapshot, with the comments and the files' bytes beside it.
struct BackupExporter {
  static let version = 1

  let id: String
  let board: Board
  let source: any ExportSource
  let json: StreamingJSONWriter

  func write() async throws {
    let all = board.attachedFiles
    let included = try await includedFiles(of: all)
    let missing = all.map(\.id).filter(source.missingFiles.contains)
    try await json.object {
      try await json.member("format", ImportReport.Format.liftboard)
      try await json.member("version", Self.version)
      try await json.name("omittedFiles")
      try await json.array {
        for file in all where !included.contains(file.id) { try await json.value(file.entry) }
      }
      if !missing.isEmpty { try await json.member("missingFiles", missing) }
      try await json.snapshotMembers(of: board, id: id)
      try await json.name("comments")
      try await json.array {
        var comments = try await CommentMerger(of: board, source: source)
        while let page = try await comments.next() {
          for comment in page { try await json.value(comment) }
        }
      }
      try await json.name("files")
      try await json.object {
        for file in all where included.contains(file.id) { try await write(file) }
      }
    }
  }

  /// Thumbnails count toward the budget too, and only the source knows their sizes.
  private func includedFiles(of all: [AttachedFile]) async throws -> Set<String> {
    var (included, budget) = (Set<String>(), ExportFormat.json.fileBudget)
    let missing = source.missingFiles
    for file in all.smallest(fitting: budget) where !missing.contains(file.id) {
      guard file.size <= budget else { break }
      included.insert(file.id)
      budget -= try await file.size + (thumbnail(of: file)?.count ?? 0)
    }
    return included
  }

  private func write(_ file: AttachedFile) async throws {
    try await json.name(file.id)
    try await json.object {
      try await json.name("bytes")
      let count = try await json.base64 { try await source.bytes(ofFile: file.id, at: $0) }
      // It was deleted or cut short while the export ran, and an import must not take it as whole.
      if count < file.size { try await json.member("incomplete", true) }
      if let thumbnail = try await thumbnail(of: file) {
        try await json.member("thumbnail", thumbnail.base64)
      }
    }
  }

  private func thumbnail(of file: AttachedFile) async throws -> [UInt8]? {
    file.hasThumbnail ? try await source.thumbnail(ofFile: file.id) : nil
  }
}
