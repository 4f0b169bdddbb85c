import LiftboardCore
import LiftboardRecords

extension ExportFormat {
  /// A row repeats the names of its list and labels, so a file can be far larger than its board.
  package struct TooLarge: Error {}

  /// The whole export of contents that are in memory, such as an import's.
  package func export(_ contents: BoardContents, id: String, byteLimit: Int = Limits.importBytes)
    async throws -> [UInt8]
  {
    let stream = stream(of: contents.board, id: id, source: MemorySource(contents))
    var bytes: [UInt8] = []
    while let chunk = try await stream.next() {
      bytes += chunk
      guard bytes.count <= byteLimit else { throw TooLarge() }
    }
    return bytes
  }
}

private struct MemorySource: ExportSource {
  let missingFiles: Set<String>
  private let files: [String: BoardContents.File]
  private let comments: [ItemID: [Comment]]

  init(_ contents: BoardContents) {
    files = contents.files
    comments = Dictionary(grouping: contents.comments, by: \.card)
    missingFiles = Set(contents.board.attachedFiles.map(\.id)).subtracting(contents.files.keys)
  }

  func comments(on card: ItemID, after id: Int?, limit: Int) -> [Comment] {
    Array((comments[card] ?? []).drop { $0.id <= id ?? .min }.prefix(limit))
  }

  func bytes(ofFile id: String, at offset: Int) -> [UInt8] {
    Array(files[id]?.bytes.dropFirst(offset).prefix(ExportOutput.chunkBytes) ?? [])
  }

  func thumbnail(ofFile id: String) -> [UInt8]? { files[id]?.thumbnail }
}
