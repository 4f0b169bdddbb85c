import LiftboardCore
import LiftboardHTTP
import LiftboardInterchange
import LiftboardJSON
import LiftboardRecords
import LiftboardRoom
import LiftboardStorage
import LiftboardSystem
import LiftboardTransport

/// Boards and cards from files.
enum ImportRoutes {
  /// The file, the board that it makes, and what the importer holds in between. Measured, that is
  /// from 3 for Trello's wordy JSON to 13 for a terse sheet.
  static let memoryPerByte = 8

  private enum Parsed {
    case file(Import)
    case archive([UInt8])
  }

  static func importBoard(_ call: Call) async throws -> Response {
    guard !ArchiveRoutes.isAnnounced(by: call.request.head) else {
      return try await call.router.imports.run {
        try await ArchiveRoutes.restore(call, reading: call.request.nextChunk)
      }
    }
    return try await reading(call) { bytes, options, now -> Parsed in
      ArchiveReader.recognizes(bytes)
        ? .archive(bytes) : .file(try Import(bytes, options: options, at: now))
    } use: { parsed in
      switch parsed {
      case .file(let imported):
        try checkFiles(of: imported.contents, for: call)
        return created(
          try await BoardRoutes.store(imported.contents, for: call), imported.report, call)
      case .archive(let bytes):
        var rest = bytes[...]
        return try await ArchiveRoutes.restore(call) {
          defer { rest = rest.dropFirst(Limits.pageBytes) }
          return rest.isEmpty ? nil : Array(rest.prefix(Limits.pageBytes))
        }
      }
    }
  }

  static func preview(_ call: Call) async throws -> Response {
    try await reading(call, as: ImportPreview.init(_:options:at:)) { Response(.ok, json: $0) }
  }

  static func created(_ board: BoardRecord, _ report: ImportReport, _ call: Call) -> Response {
    call.services.log.info(
      "imported a board", ["board": board.id, "format": report.format.rawValue])
    return Response(.created) {
      $0.member("id", board.id)
      $0.member("keys", board.keys)
      $0.member("report", report)
    }
  }

  /// Reads the request's file, and holds its turn and its memory while `use` runs.
  static func reading<Value: Sendable>(
    _ call: Call, as parse: @escaping @Sendable ([UInt8], ImportOptions, Int) throws -> Value,
    use: (Value) async throws -> Response
  ) async throws -> Response {
    let options = try options(of: call)
    return try await call.router.imports.run {
      let length = min(call.request.announcedLength ?? 0, Limits.importBytes)
      let reservation = try await call.reserveMemory(length * memoryPerByte)
      defer { withExtendedLifetime(reservation) {} }
      return try await use(read(call, charging: reservation) { try parse($0, options, call.now) })
    }
  }

  /// The file's bytes are freed when this returns, before the board is stored.
  private static func read<Value: Sendable>(
    _ call: Call, charging reservation: MemoryBudget.Reservation,
    _ parse: @escaping @Sendable ([UInt8]) throws -> Value
  ) async throws -> Value {
    let bytes: [UInt8]
    do {
      bytes = try await call.bytes(upTo: Limits.importBytes)
    } catch let error as HTTPError where error.status == .contentTooLarge {
      throw RouteError.tooLarge("A file to import can be \(Limits.importBytes >> 20) MB at most.")
    }
    reservation.resize(to: await offload { Import.inflatedSize(of: bytes) } * memoryPerByte)
    do {
      return try await offload { try parse(bytes) }
    } catch let error as ImportError {
      throw RouteError(error)
    }
  }

  private static func options(of call: Call) throws(RouteError) -> ImportOptions {
    var options = ImportOptions(
      fileName: call.request.head.query("name"), dateOrder: try call.choice("dates"))
    (options.encoding, options.sheet) = (call.text("encoding"), call.text("sheet"))
    options.layout = try call.choice("layout")
    guard let columns = call.text("columns") else { return options }
    guard let uses = try? JSONObject(decoding: Array(columns.utf8)) else {
      throw .malformed(#"`columns` must be a JSON object, such as {"Phase": "list"}."#)
    }
    for (column, use) in uses {
      guard let role = use.string.flatMap(ColumnRole.init(name:)) else {
        let roles = ColumnRole.allCases.map(\.name).joined(separator: ", ")
        throw .malformed("A column's use must be one of \(roles).")
      }
      options.columns.append((column, role))
    }
    return options
  }

  /// Returns their size.
  @discardableResult
  static func checkFiles(of contents: BoardContents, for call: Call) throws(RouteError) -> Int {
    let files = contents.files.values
    let total = files.reduce(0) { $0 + $1.bytes.count + ($1.thumbnail?.count ?? 0) }
    try checkFiles(largest: files.map(\.bytes.count).max() ?? 0, total: total, for: call)
    try call.router.uploads.requireDiskSpace(total + contents.board.textBytes)
    return total
  }

  static func checkFiles(largest: Int, total: Int, for call: Call) throws(RouteError) {
    let settings = call.services.settings
    guard largest <= settings.hosting.room.fileLimit else {
      throw RouteError.tooLarge("An attached file is larger than this server's --file-limit.")
    }
    guard total <= settings.boardQuota else {
      throw RouteError.tooLarge("The attached files are more than this server's --board-quota.")
    }
  }
}

extension RouteError {
  init(_ error: ImportError) {
    self =
      error == .inflatesTooFar
      ? .tooLarge(error.description) : .malformed(error.description)
  }
}
