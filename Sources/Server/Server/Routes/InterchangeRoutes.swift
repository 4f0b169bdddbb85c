import LiftboardCore
import LiftboardHTTP
import LiftboardInterchange
import LiftboardRecords
import LiftboardRoom
import LiftboardSystem
import LiftboardTransport

/// Whole boards, from files and to files.
enum InterchangeRoutes {
  static func importBoard(_ call: Call) async throws -> Response {
    let dateOrder: DateOrder? = try choice("dates", in: call)
    return try await call.router.imports.pass {
      let imported = try await read(call, dateOrder: dateOrder)
      try checkFiles(of: imported.contents, against: call.services.settings)
      let keys = try await call.services.store.createBoard(imported.contents)
      call.services.log.info(
        "imported a board", ["board": keys.id, "format": imported.report.format.rawValue])
      return Response(.created) {
        $0.member("id", keys.id)
        $0.member("keys", keys.keys)
        $0.member("report", imported.report)
      }
    }
  }

  static func exportBoard(_ call: Call) async throws -> Response {
    let format: ExportFormat = try choice("format", in: call) ?? .json
    return try await call.router.exports.pass {
      let store = call.services.store
      guard let contents = try await store.contents(of: call.board, fileBudget: format.fileBudget)
      else { throw RouteError.wrongKey }
      guard let bytes = try? await format.export(contents, id: call.board) else {
        throw tooLarge("In this format the board is over \(Limits.importBytes >> 20) MB. Use JSON.")
      }
      var headers: Headers = ["Content-Type": format.mediaType]
      headers.setDisposition(
        isDownload: true, fileName: format.fileName(forBoardTitled: contents.board.title))
      return Response(.ok, headers: headers, bytes: bytes)
    }
  }

  /// The file's bytes are freed when this returns, before the board is stored.
  private static func read(_ call: Call, dateOrder: DateOrder?) async throws -> Import {
    let bytes: [UInt8]
    do {
      bytes = try await call.request.body(upTo: Limits.importBytes)
    } catch {
      guard error.status == .contentTooLarge else { throw error }
      throw tooLarge("A file to import can be \(Limits.importBytes >> 20) MB at most.")
    }
    let name = call.request.head.query("name")
    do {
      return try await offload { () throws(ImportError) in
        try Import(bytes, fileName: name, dateOrder: dateOrder, at: Moment.now.unixSeconds)
      }
    } catch {
      throw RouteError.malformed(error.description)
    }
  }

  private static func checkFiles(of contents: BoardContents, against settings: ServerSettings)
    throws(RouteError)
  {
    let sizes = contents.files.values.map(\.bytes.count)
    guard sizes.max() ?? 0 <= settings.fileLimit else {
      throw tooLarge("An attached file is larger than this server's --file-limit.")
    }
    guard sizes.reduce(0, +) <= settings.boardQuota else {
      throw tooLarge("The attached files are more than this server's --board-quota.")
    }
  }

  private static func choice<Choice: RawRepresentable<String> & CaseIterable>(
    _ name: String, in call: Call
  ) throws(RouteError) -> Choice? {
    guard let text = call.request.head.query(name), !text.isEmpty else { return nil }
    guard let choice = Choice(rawValue: text) else {
      let choices = Choice.allCases.map(\.rawValue).joined(separator: ", ")
      throw .malformed("`\(name)` must be one of \(choices).")
    }
    return choice
  }

  private static func tooLarge(_ message: String) -> RouteError {
    RouteError(.contentTooLarge, .tooLarge, message)
  }
}
