import LiftboardHTTP
import LiftboardJSON

/// How to read a file. The server finds whatever is left out.
public struct ImportOptions: Sendable {
  /// `day-first`, `month-first` or `year-first`.
  public var dates: String?
  /// Such as `Windows-1251`.
  public var encoding: String?
  /// A workbook's sheet, or one board of several, by its name or its number.
  public var sheet: String?
  /// `rows` if each row is a card, or `lists` if each column is a list.
  public var layout: String?
  /// What to take columns for, such as `("Phase", "list")`. A column may be named by its number.
  public var columns: [(column: String, use: String)] = []

  public init() {}

  func query(for file: OutgoingFile) -> String {
    let uses = JSONWriter.object { for (column, use) in columns { $0.member(column, use) } }
    let parameters = [
      ("name", file.name), ("dates", dates), ("encoding", encoding), ("sheet", sheet),
      ("layout", layout),
      ("columns", columns.isEmpty ? nil : String(decoding: uses, as: UTF8.self)),
    ]
    return "?"
      + parameters.compactMap { name, value in value.map { "\(name)=\($0.percentEncoded)" } }
      .joined(separator: "&")
  }
}

extension AdminAPI {
  /// What importing the file would make, as `docs/import-export.md` describes it. Nothing is made.
  public func previewImport(
    of file: OutgoingFile, options: ImportOptions = ImportOptions(),
    progress: (@Sendable (Int) -> Void)? = nil
  ) async throws(ClientError) -> JSON {
    let route = "/api/import/preview" + options.query(for: file)
    return .object(
      try endpoint.decode(
        await endpoint.request("POST", route, key: key, body: file.body, progress: progress)))
  }
}

extension BoardAPI {
  /// As ``AdminAPI/previewImport(of:options:progress:)``, for an editor of this board.
  public func previewImport(
    of file: OutgoingFile, options: ImportOptions = ImportOptions(),
    progress: (@Sendable (Int) -> Void)? = nil
  ) async throws(ClientError) -> JSON {
    let path = "/import/preview" + options.query(for: file)
    return .object(
      try endpoint.decode(
        await request("POST", path, body: file.body, observers: .init(sent: progress))))
  }

  /// Adds the file's lists and cards to this board as the op `id` of a client, which can undo it.
  package func importCards(
    from file: OutgoingFile, options: ImportOptions, op id: String, ofClient secret: String,
    as name: String,
    progress: (@Sendable (Int) -> Void)?
  ) async throws(ClientError) -> ImportSummary {
    let route =
      link.route + "/import" + options.query(for: file) + "&id=\(id)&by=\(name.percentEncoded)"
    let answer = try await endpoint.response(
      to: "POST", route, key: link.key, headers: ["Liftboard-Client": secret], body: file.body,
      isRepeatable: true, observers: .init(sent: progress))
    return try endpoint.decode(answer.body, member: "report")
  }

  /// Hands the board's archive to `write` a piece at a time, since it may be larger than memory.
  /// The result has no bytes.
  package func exportArchive(to write: @escaping @Sendable ([UInt8]) -> ClientError?)
    async throws(ClientError) -> BoardExport
  {
    BoardExport(
      try await endpoint.response(
        to: "GET", link.route + "/export?format=archive", key: link.key,
        observers: .init(sink: write)))
  }
}
