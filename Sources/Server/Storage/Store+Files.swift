import LiftboardCore
import LiftboardCrypto
import LiftboardSystem

extension Store {
  /// Begins a file under a new, unguessable id.
  package func receiveFile() async throws(StorageError) -> IncomingFile {
    try await offload { [folder] () throws(StorageError) in
      try storing { try IncomingFile(id: Secret.key(), in: folder) }
    }
  }

  /// The file, opened, or nil if the board has none with that id.
  package func file(_ id: String, on board: String) async throws(StorageError) -> (
    StoredFile, File
  )? {
    try await lookups.read(board: board) { [folder] rows in
      try rows.file(id).map { ($0, try File(reading: folder.file($0.hash))) }
    }
  }

  /// The size of all of a board's files.
  package func fileBytes(on board: String) async throws(StorageError) -> Int {
    try await lookups.read(board: board) { try $0.fileBytes() }
  }

  package func saveThumbnail(_ bytes: [UInt8], of placeholder: ItemID, on board: String)
    async throws(StorageError)
  {
    try await writer.perform { database, _ in
      try BoardRows(database: database, id: board).saveThumbnail(bytes, of: placeholder)
    }
  }

  package func hasThumbnail(of placeholder: ItemID, on board: String) async throws(StorageError)
    -> Bool
  {
    try await lookups.read(board: board) { try $0.hasThumbnail(of: placeholder) }
  }

  package func thumbnail(ofFile id: String, on board: String) async throws(StorageError) -> [UInt8]?
  {
    try await lookups.read(board: board) { try $0.thumbnail(ofFile: id) }
  }
}
