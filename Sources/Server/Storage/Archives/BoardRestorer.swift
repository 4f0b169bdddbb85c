import Glibc
import LiftboardCoordinator
import LiftboardCore
import LiftboardJSON
import LiftboardProtocol
import LiftboardRecords
import LiftboardSystem

/// Stores a board from an archive, part by part as it arrives. The board counts as discarded until
/// ``finish(lastNumber:firstTime:)``, so whatever a failure or a crash leaves is purged.
///
/// Safe to send because its one owner waits for each call before making the next.
package final class BoardRestorer: @unchecked Sendable {
  package typealias Damage = ArchivedHistory.Damage

  package private(set) var commentCount = 0
  /// The files that the cards name, and that have not come yet.
  package private(set) var awaitedFiles: [String: AttachedFile] = [:]

  private let store: Store
  private let record: BoardRecord
  private let owner: String?
  private let writes: SlicedWrites
  private var board: Board
  private var history: ArchivedHistory?
  private var (firstSeq, lastCheckpoint, logBytes) = (0, 0, 0)
  private var comments: [ItemID: [Int]] = [:]
  private var lastComment = Int.min
  private var isFinished = false

  /// - Parameters:
  ///   - board: the tree as it is now, with its `seq`.
  ///   - store: where it goes.
  ///   - owner: an account, if one is making the board.
  package init(_ board: Board, in store: Store, owner: String?) async throws {
    (self.board, self.store, self.owner, firstSeq) = (board, store, owner, board.seq)
    record = BoardRecord(newTitled: board.title)
    let lease = try await store.requireLease(on: record.id)
    writes = SlicedWrites(to: record.id, under: lease, on: store.writer, [])
    try await run { [self] in
      try writes.add { try $0.discard() }
      for id in board.ids {
        guard let files = board[id]?.files, !files.isEmpty else { continue }
        for file in files { awaitedFiles[file.id] = file }
        try writes.add(rows: files.count) { try $0.noteUses(of: files, by: id) }
      }
    }
  }

  deinit { if !isFinished { store.maintenance.schedule(record.id) } }

  /// - Parameter start: the tree where the history begins, with its `seq`.
  package func beginHistory(at start: Board) async throws {
    guard history == nil, start.seq < board.seq else {
      throw Damage(description: "its history has no one beginning")
    }
    try await run { [self] in
      history = ArchivedHistory(from: start, to: board)
      firstSeq = start.seq
      try saveCheckpoint()
    }
  }

  package func add(events lines: [UInt8]) async throws {
    try await run { [self] in
      for line in lines.split(separator: UInt8(ascii: "\n")) {
        guard let entry = try history?.replay(Array(line)) else {
          throw Damage(description: "its history has no beginning")
        }
        let (record, seq) = (LogRecord(entry), entry.event.seq)
        logBytes += record.byteCount
        try writes.replace(record)
        if let comment = entry.event.editedComment {
          try writes.add { try $0.noteEdit(ofComment: comment.id, by: seq) }
        }
        // Showing the past replays the events since a checkpoint.
        if seq < board.seq, seq - lastCheckpoint >= max(5000, board.ids.count * 2) {
          try saveCheckpoint()
        }
      }
    }
  }

  /// They keep their ids, by which deleting one finds its text in the log.
  package func add(comments lines: [UInt8]) async throws {
    try await run { [self] in
      for line in lines.split(separator: UInt8(ascii: "\n")) {
        guard let sent = try? Comment(decoding: Array(line)), isValid(sent) else {
          throw Damage(description: "its comment \(commentCount + 1) is not valid")
        }
        let comment = Comment(
          id: sent.id, card: sent.card, author: sent.author, at: sent.at, text: sent.text,
          edited: sent.edited)
        comments[comment.card, default: []].append(comment.id)
        (lastComment, commentCount) = (comment.id, commentCount + 1)
        try writes.add(bytes: comment.text.utf8.count) { try $0.insert(comment) }
      }
    }
  }

  package func add(_ file: IncomingFile, as id: String, thumbnail: [UInt8]?) async throws {
    guard let entry = awaitedFiles.removeValue(forKey: id), entry.size == file.size else {
      throw Damage(description: "it has a file that is not as its card says")
    }
    let upload = Upload(copying: entry, contentHash: try await file.finish(), thumbnail: thumbnail)
    try await run { [self] in
      // The file's bytes are kept for as long as the write that names them holds it.
      try writes.add(bytes: thumbnail?.count ?? 0) { rows in
        try withExtendedLifetime(file) { try rows.insert(upload) }
      }
    }
  }

  package func finish(lastNumber: Int, firstTime: Int) async throws -> BoardRecord {
    guard awaitedFiles.isEmpty, history?.tree.seq ?? board.seq == board.seq else {
      throw Damage(description: "some of its files or events are not in it")
    }
    try await store.publish(record, owner: owner) { [self] changes in
      try writes.insertCheckpoint(CheckpointEncoder(finalState(lastNumber: lastNumber)))
      try writes.insertTimers(of: board)
      try writes.finish { [self] rows in
        try rows.insert(record, at: time(nil))
        try rows.database.send(
          """
          UPDATE boards SET seq = ?1, quiet_seq = ?1, past_seq = ?2, indexed_seq = ?2, past_time = ?3, log_bytes = ?4
          WHERE id = ?5
          """, .int(board.seq), .int(firstSeq), .int(firstTime), .int(logBytes), rows.board)
        try store.write(changes, in: rows.database)
      }
    }
    isFinished = true
    store.maintenance.schedule(record.id) { $0.indexesAll = true }
    return record
  }

  private func isValid(_ comment: Comment) -> Bool {
    let ids = Insertion.commentID(0, insertedAt: board.seq)...board.seq
    return comment.id > lastComment && ids.contains(comment.id)
      && board[comment.card]?.kind == .card
      && comments[comment.card]?.count ?? 0 < Limits.cardComments
      && comment.text.utf8.count <= Limits.commentBytes
      && comment.author.unicodeScalars.count <= Limits.nameCharacters
      && [comment.at, comment.edited ?? comment.at].allSatisfy(DueDate.isValid)
  }

  private func finalState(lastNumber: Int) -> BoardState {
    for id in board.ids where board[id]?.commentCount != comments[id]?.count ?? 0 {
      board.apply(.put(id, fields: ["comments": comments[id].map { .int($0.count) } ?? .null]))
    }
    var conflicts = ConflictIndex()
    conflicts.comments = comments
    conflicts.removedIDs = history?.retired ?? []
    conflicts.numbers = CardNumbers(last: max(board.numberCards(), lastNumber))
    // No client was here before this, so none can resume from before it.
    conflicts.lastDeletion = board.seq
    return BoardState(board: board, conflicts: conflicts)
  }

  private func saveCheckpoint() throws {
    guard let tree = history?.tree else { return }
    try writes.insertCheckpoint(CheckpointEncoder(BoardState(board: tree)))
    lastCheckpoint = tree.seq
  }

  private func run(_ work: @escaping @Sendable () throws -> Void) async throws {
    try await offload(work)
  }
}
