import LiftboardCore
import LiftboardSystem

extension Store {
  package func receiveFile() async throws(StorageError) -> IncomingFile {
    try await offloadStoring { [writer] in try IncomingFile(for: writer) }
  }

  /// Nil if the board has no file with that id.
  package func file(_ id: String, on board: String) async throws(StorageError) -> FileRecord? {
    try await readers.read(board: board) { try $0.file(id) }
  }

  /// Whether the id is in use, even by a file that is about to be erased.
  package func hasFile(_ id: String, on board: String) async throws(StorageError) -> Bool {
    try await readers.read(board: board) { try $0.hasFile(id) }
  }

  /// Nil if its bytes are missing from the blob store.
  package func open(_ file: FileRecord) async throws(StorageError) -> (any BlobReader)? {
    try await offloadStoring { [writer] in try writer.collector.blobs.open(file.hash) }
  }

  /// Those of these files whose bytes are missing or cannot be read whole.
  package func missing(_ files: [AttachedFile], on board: String) async throws(StorageError)
    -> [AttachedFile]
  {
    var missing: [AttachedFile] = []
    for entry in files {
      let record = try await file(entry.id, on: board)
      let isWhole = await offload { [writer] in
        guard let record, let blob = try? writer.collector.blobs.open(record.hash) else {
          return false
        }
        return record.size == 0 || (try? blob.read(at: record.size - 1, upTo: 1))?.count == 1
      }
      if !isWhole { missing.append(entry) }
    }
    return missing
  }

  /// The size of all of a board's files and thumbnails.
  package func fileBytes(on board: String) async throws(StorageError) -> Int {
    try await readers.read(board: board) { try $0.fileBytes() }
  }

  package func saveThumbnail(_ bytes: [UInt8], of placeholder: ItemID, on board: String)
    async throws(StorageError)
  {
    try await writer.write { database in
      let rows = BoardRows(database: database, id: board)
      if try rows.progress() != nil { try rows.saveThumbnail(bytes, of: placeholder) }
    }
  }

  package func hasThumbnail(of placeholder: ItemID, on board: String) async throws(StorageError)
    -> Bool
  {
    try await readers.read(board: board) { try $0.hasThumbnail(of: placeholder) }
  }

  package func thumbnail(ofFile id: String, on board: String) async throws(StorageError) -> [UInt8]?
  {
    try await readers.read(board: board) { try $0.thumbnail(ofFile: id) }
  }
}
