import LiftboardCoordinator
import LiftboardCore
import LiftboardHTTP
import LiftboardInterchange
import LiftboardRecords
import LiftboardStorage
import LiftboardSystem
import LiftboardTransport

/// A whole board on its way to another server. Neither end holds its files or its log in memory.
enum ArchiveRoutes {
  static func export(_ call: Call) async throws -> Response {
    guard try call.grant.role.canEdit else {
      throw RouteError.notAllowed("An archive has the board's history, so it takes an editor.")
    }
    let (id, store) = (call.board, call.services.store)
    let size = try await call.shards.withHost(of: id) { host in
      host.room.committed.board.ids.count * 768 + host.room.committed.board.textBytes
    }
    let reservation = try await call.reserveMemory(size + 4 * Limits.pageBytes)
    guard let past = try await store.past(of: id),
      let (first, _) = try await store.tree(of: id, at: past.firstSeq)
    else { throw RouteError.busy }
    let state = try await call.shards.withHost(of: id) { $0.room.committed }
    let (board, start) = (state.board, await offload { state.showing(past: first) })
    _ = try? await store.changeAccess { $1 = [call.audit(.exported, subject: "archive")] }

    let missing = try await store.missing(await offload { board.attachedFiles }, on: id)
    let source = StoredExportSource(board: id, store: store, missingFiles: Set(missing.map(\.id)))
    let manifest = ArchiveManifest(
      firstSeq: past.firstSeq, seq: board.seq, firstTime: past.firstTime,
      lastNumber: state.conflicts.numbers.last, missingFiles: source.missingFiles)
    let exporter = ArchiveExporter(
      id: id, manifest, board: board, start: start, source: source, at: call.now
    ) {
      try await store.archivedEvents(of: id, leadingTo: board, after: $0)
    }
    return ExportRoutes.download(
      exporter.stream, ofType: ArchiveExporter.mediaType,
      named: ArchiveExporter.fileName(forBoardTitled: board.title),
      lacking: missing, holding: reservation, for: call)
  }

  /// Whether a request says that it brings an archive, which is then read as it comes.
  static func isAnnounced(by head: RequestHead) -> Bool {
    head.query("name")?.hasSuffix(".tar") == true
      || head.headers["Content-Type"] == ArchiveExporter.mediaType
  }

  /// - Parameter nextChunk: gives the archive's bytes, and then nil.
  static func restore(_ call: Call, reading nextChunk: () async throws -> [UInt8]?) async throws
    -> Response
  {
    var (reader, arrival) = (ArchiveReader(), Arrival(call: call))
    do {
      while let chunk = try await nextChunk() {
        for piece in try reader.read(chunk) { try await arrival.take(piece) }
      }
      guard reader.hasEnded else { throw ImportError.damagedArchive }
      try call.authorizeAgain()
      return try await arrival.finish()
    } catch let error as ImportError {
      throw RouteError(error)
    } catch let damage as BoardRestorer.Damage {
      throw RouteError.malformed("The archive is damaged: \(damage).")
    }
  }
}

/// An archive, as far as it has come.
private struct Arrival {
  let call: Call
  private var manifest: ArchiveManifest?
  private var tree: Import?
  private var restorer: BoardRestorer?
  private var reservation: MemoryBudget.Reservation?
  private var (fileCount, fileBytes, treeBytes) = (0, 0, 0)

  /// The entry that is arriving is in one of these.
  private var (bytes, file) = ([UInt8](), IncomingFile?.none)
  private var thumbnail: (file: String, bytes: [UInt8])?

  init(call: Call) { self.call = call }

  mutating func take(_ piece: ArchiveReader.Piece) async throws {
    switch piece {
    case .begin(let entry, let size): try await begin(entry, size: size)
    case .bytes(let chunk): if let file { try await file.append(chunk) } else { bytes += chunk }
    case .end(let entry): try await end(entry, with: exchange(&bytes, with: []))
    }
  }

  func finish() async throws -> Response {
    guard let manifest, let tree, let restorer else { throw ImportError.damagedArchive }
    let board = try await restorer.finish(
      lastNumber: manifest.lastNumber, firstTime: manifest.firstTime)
    return ImportRoutes.created(
      board, tree.report(comments: restorer.commentCount, files: fileCount), call)
  }

  private mutating func begin(_ entry: ArchiveEntry, size: Int) async throws {
    try call.router.uploads.requireDiskSpace(size)
    switch entry {
    case .file(let id):
      guard restorer?.awaitedFiles[id]?.size == size else { throw ImportError.damagedArchive }
      (fileCount, fileBytes) = (fileCount + 1, fileBytes + size + (thumbnail?.bytes.count ?? 0))
      try ImportRoutes.checkFiles(largest: size, total: fileBytes, for: call)
      file = try await call.services.store.receiveFile()
    case .board, .start, .manifest, .events, .comments:
      let needed = (treeBytes + size) * ImportRoutes.memoryPerByte
      if let reservation {
        reservation.resize(to: needed)
      } else if entry == .board {
        reservation = try await call.reserveMemory(needed)
      }
      if entry == .board || entry == .start { treeBytes += size }
    case .thumbnail:
      break
    }
  }

  private mutating func end(_ entry: ArchiveEntry, with bytes: [UInt8]) async throws {
    switch (entry, manifest, restorer) {
    case (.manifest, nil, _):
      manifest = try await offload { try ArchiveManifest(bytes) }
    case (.board, let manifest?, nil):
      let tree = try await offload { try Import(archivedTree: bytes, of: manifest) }
      let account = call.authorization.signedIn?.account
      var board =
        account.map { BoardPeople.adding($0, to: tree.contents.board) } ?? tree.contents.board
      board.seq = manifest.seq
      (self.tree, restorer) = (
        tree, try await BoardRestorer(board, in: call.services.store, owner: account?.id)
      )
    case (.start, let manifest?, let restorer?):
      var start = try await offload { try Import(archivedTree: bytes, of: manifest) }.contents.board
      start.seq = manifest.firstSeq
      try await restorer.beginHistory(at: start)
    case (.events, _, let restorer?):
      try await restorer.add(events: bytes)
    case (.comments, _, let restorer?):
      try await restorer.add(comments: bytes)
    case (.thumbnail(let id), _, _?):
      thumbnail = (id, bytes)
    case (.file(let id), _, let restorer?):
      guard let file = file.take() else { throw ImportError.damagedArchive }
      try await restorer.add(
        file, as: id, thumbnail: thumbnail.take().flatMap { $0.file == id ? $0.bytes : nil })
    default:
      throw ImportError.damagedArchive
    }
  }
}
