import LiftboardCore
import LiftboardRecords

extension Store {
  package func receiveFile() async throws(StorageError) -> IncomingFile {
    try await IncomingFile(for: writer)
  }

  /// Stores those of `entries` whose bytes an import has brought. They are kept while the result is.
  package func store(_ entries: [AttachedFile], from files: [String: BoardContents.File])
    async throws(StorageError) -> [(upload: Upload, file: IncomingFile)]
  {
    var stored: [(upload: Upload, file: IncomingFile)] = []
    for entry in entries {
      guard let brought = files[entry.id] else { continue }
      let file = try await receiveFile()
      try await file.append(brought.bytes)
      let hash = try await file.finish()
      stored.append((Upload(copying: entry, contentHash: hash, thumbnail: brought.thumbnail), file))
    }
    return stored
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
  package func open(_ file: FileRecord, range: Range<Int>) async throws(StorageError)
    -> (any BlobReader)?
  {
    try await writer.collector.blobs.open(file.blob, range: range.count == file.size ? nil : range)
  }

  /// Those of these files whose bytes are missing or cannot be read whole. It throws if the blob
  /// store is out of reach.
  package func missing(_ files: [AttachedFile], on board: String) async throws -> [AttachedFile] {
    let blobs = writer.collector.blobs
    let lost = try await withThrowingTaskGroup(of: String?.self) { group in
      var lost: Set<String?> = []
      for (index, entry) in files.enumerated() {
        if index >= blobs.requestsAtOnce, let id = try await group.next() { lost.insert(id) }
        let record = try await file(entry.id, on: board)
        group.addTask {
          guard let record, try await blobs.has(record.blob, size: record.size) else {
            return entry.id
          }
          return nil
        }
      }
      for try await id in group { lost.insert(id) }
      return lost
    }
    return files.filter { lost.contains($0.id) }
  }

  /// Whether the database names files and the first few are all missing, as when `--files` is wrong.
  package func seemsToLackItsFiles() async throws(StorageError) -> Bool {
    let sample = try await readers.read { database in
      try database.rows("SELECT board, id FROM files LIMIT 3") { ($0.text(0), $0.text(1)) }
        .compactMap { try BoardRows(database: database, id: $0).file($1) }
    }
    for file in sample where try await writer.collector.blobs.has(file.blob, size: file.size) {
      return false
    }
    return !sample.isEmpty
  }

  /// The size of all of a board's files and thumbnails.
  package func fileBytes(on board: String) async throws(StorageError) -> Int {
    try await readers.read(board: board) { try $0.fileBytes() }
  }

  package func saveThumbnail(_ bytes: [UInt8], of placeholder: ItemID, on board: String)
    async throws(StorageError)
  {
    try await write(asOwnerOf: board) { database in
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
