import LiftboardCore
import LiftboardInterchange
import LiftboardRecords
import LiftboardStorage
import LiftboardSystem

/// Gives an export the comments and the files of a board that is stored here.
struct StoredExportSource: ExportSource {
  let board: String
  let store: Store
  let missingFiles: Set<String>
  /// An export reads one file at a time, from its start to its end.
  private let reading = Locked<(id: String, offset: Int, blob: any BlobReader)?>(nil)

  func comments(from cursors: [CommentCursor], limit: Int) async throws -> [[Comment]] {
    try await store.comments(from: cursors, of: board, limit: limit)
  }

  func bytes(ofFile id: String, at offset: Int) async throws -> [UInt8] {
    let deleted = RouteError.notFound("A file was deleted during the export.")
    guard let record = try await store.file(id, on: board) else { throw deleted }
    guard offset < record.size else { return [] }
    var blob = reading.withLock { $0?.id == id && $0?.offset == offset ? $0?.blob : nil }
    if blob == nil { blob = try await store.open(record, range: offset..<record.size) }
    guard let blob else { throw deleted }
    let bytes = try await blob.next()
    reading.withLock { $0 = (id, offset + bytes.count, blob) }
    return bytes
  }

  func thumbnail(ofFile id: String) async throws -> [UInt8]? {
    try await store.thumbnail(ofFile: id, on: board)
  }
}
