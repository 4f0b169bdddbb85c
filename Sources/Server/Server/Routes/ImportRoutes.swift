import LiftboardCore
import LiftboardHTTP
import LiftboardInterchange
import LiftboardRecords
import LiftboardRoom
import LiftboardSystem
import LiftboardTransport

/// New boards from files.
enum ImportRoutes {
  /// The file, the board that it makes, and what the importer holds in between. Measured, that is
  /// from 3 for Trello's wordy JSON to 13 for a terse sheet.
  private static let memoryPerByte = 8

  static func importBoard(_ call: Call) async throws -> Response {
    let dateOrder: DateOrder? = try call.choice("dates")
    return try await call.router.imports.run {
      let length = min(call.request.announcedLength ?? 0, Limits.importBytes)
      let reservation = try await call.reserveMemory(length * memoryPerByte)
      defer { withExtendedLifetime(reservation) {} }
      let imported = try await read(call, dateOrder: dateOrder, charging: reservation)
      try checkFiles(of: imported.contents, for: call)
      let board = try await BoardRoutes.store(imported.contents, for: call)
      call.services.log.info(
        "imported a board", ["board": board.id, "format": imported.report.format.rawValue])
      return Response(.created) {
        $0.member("id", board.id)
        $0.member("keys", board.keys)
        $0.member("report", imported.report)
      }
    }
  }

  /// The file's bytes are freed when this returns, before the board is stored.
  private static func read(
    _ call: Call, dateOrder: DateOrder?, charging reservation: MemoryBudget.Reservation
  ) async throws -> Import {
    let bytes: [UInt8]
    do {
      bytes = try await call.bytes(upTo: Limits.importBytes)
    } catch let error as HTTPError where error.status == .contentTooLarge {
      throw tooLarge("A file to import can be \(Limits.importBytes >> 20) MB at most.")
    }
    reservation.resize(to: bytes.count * memoryPerByte)
    let name = call.request.head.query("name")
    do {
      return try await offload { () throws(ImportError) in
        try Import(bytes, fileName: name, dateOrder: dateOrder, at: Moment.now.unixSeconds)
      }
    } catch {
      throw RouteError.malformed(error.description)
    }
  }

  private static func checkFiles(of contents: BoardContents, for call: Call) throws(RouteError) {
    let (settings, files) = (call.services.settings, contents.files.values)
    guard files.allSatisfy({ $0.bytes.count <= settings.hosting.room.fileLimit }) else {
      throw tooLarge("An attached file is larger than this server's --file-limit.")
    }
    let total = files.reduce(0) { $0 + $1.bytes.count + ($1.thumbnail?.count ?? 0) }
    guard total <= settings.boardQuota else {
      throw tooLarge("The attached files are more than this server's --board-quota.")
    }
    try call.router.uploads.requireDiskSpace(total + contents.board.textBytes)
  }

  private static func tooLarge(_ message: String) -> RouteError {
    RouteError(.contentTooLarge, .tooLarge, message)
  }
}
