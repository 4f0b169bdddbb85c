import LiftboardCore
import LiftboardHTTP
import LiftboardInterchange
import LiftboardStorage
import LiftboardSystem
import LiftboardTransport

/// A whole board as a file. It is made only as fast as the client reads it.
enum ExportRoutes {
  private static let namedMissingFiles = 10

  static func export(_ call: Call) async throws -> Response {
    if call.request.head.query("format") == "archive" {
      return try await ArchiveRoutes.export(call)
    }
    let format: ExportFormat = try call.choice("format") ?? .json
    let (id, store) = (call.board, call.services.store)
    // The text is shared with the open board. The tree is copied once that changes.
    let itemCount = try await call.shards.withHost(of: id) { $0.room.committed.board.ids.count }
    let reservation = try await call.reserveMemory(itemCount * 256 + (512 << 10))
    let board = try await call.shards.withHost(of: id) { $0.room.committed.board }

    // On a disk with no room left at all, getting the board out matters more than the record.
    _ = try? await store.changeAccess { $1 = [call.audit(.exported, subject: format.rawValue)] }

    let missing = try await store.missing(await offload { format.files(of: board) }, on: id)
    let source = StoredExportSource(board: id, store: store, missingFiles: Set(missing.map(\.id)))
    let stream = await offload { format.stream(of: board, id: id, source: source) }
    return download(
      stream, ofType: format.mediaType, named: format.fileName(forBoardTitled: board.title),
      lacking: missing,
      holding: reservation, for: call)
  }

  static func download(
    _ stream: ExportStream, ofType mediaType: String, named name: String,
    lacking missing: [AttachedFile],
    holding reservation: MemoryBudget.Reservation, for call: Call
  ) -> Response {
    var headers: Headers = ["Content-Type": mediaType]
    headers.setDisposition(isDownload: true, fileName: name)
    if !missing.isEmpty {
      call.services.log.error(
        "exported without some files", ["board": call.board, "count": missing.count])
      headers["Liftboard-Missing-Count"] = String(missing.count)
      headers["Liftboard-Missing-Files"] = missing.prefix(namedMissingFiles)
        .map { String($0.name.unicodeScalars.prefix(24)).percentEncoded }.joined(separator: ",")
    }
    var response = Response(
      ResponseHead(.ok, headers: headers),
      body: .stream(length: nil) { _ in try await stream.next() ?? [] })
    response.resources = [reservation]
    return response
  }
}
