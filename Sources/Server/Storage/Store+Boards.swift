import Glibc
import LiftboardCore
import LiftboardCrypto
import LiftboardLeases
import LiftboardRecords
import LiftboardSystem

extension BoardAccess {
  package static func newKeys() -> [Role: String] {
    Dictionary(uniqueKeysWithValues: Role.all.map { ($0, Secret.key()) })
  }
}

extension BoardRecord {
  init(newTitled title: String) {
    self.init(id: Secret.text(length: 12).lowercased(), keys: BoardAccess.newKeys(), title: title)
  }
}

extension Store {
  package var boardCount: Int { access(\.boards.count) }

  /// It reads no disk, so a loop may call it.
  package func keys(of board: String) -> [Role: String]? { access { $0.boards[board]?.keys } }

  /// Oldest first.
  package func boards() async throws(StorageError) -> [BoardRecord] {
    try await readers.read { try $0.boards() }
  }

  /// Stores all of a new board or none of it. One with an `owner` begins with its links off.
  package func createBoard(_ contents: BoardContents, owner: String? = nil)
    async throws(StorageError) -> BoardRecord
  {
    let record = BoardRecord(newTitled: contents.board.title)
    let new = await offload { NewBoard(contents) }
    let files = try await store(new.files, from: contents.files)
    defer { withExtendedLifetime(files) {} }
    let lease = try await requireLease(on: record.id)
    try await publish(record, owner: owner) {
      try self.insert(
        record, under: lease, as: new, from: contents, with: files.map(\.upload), making: $0)
    }
    return record
  }

  /// Opens a new board to its keys and its owner, once `store` has written it and those changes.
  func publish(
    _ record: BoardRecord, owner: String?,
    store: @escaping @Sendable ([AccessChange]) throws -> Void
  )
    async throws(StorageError)
  {
    var access = BoardAccess(keys: record.keys)
    access.hasLinks = owner == nil
    let changes: [AccessChange] =
      [.saveBoard(record.id, access)]
      + (owner.map { [.setMember(board: record.id, account: $0, .owner)] } ?? [])
    do {
      try await offloadStoring { try store(changes) }
    } catch {
      maintenance.schedule(record.id)
      throw error
    }
    await offload(to: writer.queue) { self.noteCommitted(changes) }
    try? await refreshAccess()
    if self.access({ !$0.accounts.isEmpty }) { maintenance.schedule(record.id) }
  }

  /// The board is gone at once, with its first files. Its other rows are purged in the background.
  package func deleteBoard(_ board: String) async throws(StorageError) {
    let lease = try await requireLease(on: board)
    try await offload(to: writer.queue) { [self] () throws(StorageError) in
      try writer.transaction(.essential, under: [lease]) {
        try write([.removeBoard(board)], in: writer.database)
        try BoardRows(database: writer.database, id: board).releaseSomeFiles()
      }
      noteCommitted([.removeBoard(board)])
    }
    try? await refreshAccess()
    maintenance.schedule(board)
  }

  /// Other boards' commits pass between the slices. The board counts as discarded until the last
  /// one, so whatever a failure or a crash leaves is purged.
  private func insert(
    _ record: BoardRecord, under lease: Lease, as new: NewBoard, from contents: BoardContents,
    with uploads: [Upload],
    making changes: [AccessChange]
  ) throws {
    let writes = SlicedWrites(to: record.id, under: lease, on: writer, [])
    try writes.add { try $0.discard() }
    try writes.insertCheckpoint(CheckpointEncoder(new.state))
    for comment in new.comments {
      try writes.add(bytes: comment.text.utf8.count) { try $0.insert(comment) }
    }
    for (card, files) in new.fileUses {
      try writes.add(rows: files.count) { try $0.noteUses(of: files, by: card) }
    }
    try writes.insertTimers(of: contents.board)
    if let origin = contents.fileOrigin {
      for entry in new.files {
        try writes.add(bytes: entry.hasThumbnail ? Limits.thumbnailBytes / 8 : 0) {
          try $0.copyFile(entry.id, from: BoardRows(database: $0.database, id: origin))
        }
      }
    }
    for upload in uploads {
      try writes.add(bytes: upload.thumbnail?.count ?? 0) { try $0.insert(upload) }
    }
    try writes.finish { rows in
      try rows.insert(record, at: time(nil))
      try self.write(changes, in: rows.database)
    }
  }
}
