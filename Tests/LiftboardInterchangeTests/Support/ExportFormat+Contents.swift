import LiftboardInterchange
import LiftboardRecords

extension ExportFormat {
  /// The whole export of contents that are in memory, such as an import's.
  func export(_ contents: BoardContents, id: String) async throws -> [UInt8] {
    let stream = stream(of: contents.board, id: id, source: MemorySource(contents))
    var bytes: [UInt8] = []
    while let chunk = try await stream.next() { bytes += chunk }
    return bytes
  }
}
