// The fuzzer has this file too, by a link.
import LiftboardCore
import LiftboardInterchange
import LiftboardRecords

/// Comments and files that are in memory, such as an import's.
struct MemorySource: ExportSource {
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
    Array(files[id]?.bytes.dropFirst(offset).prefix(64 << 10) ?? [])
  }

  func thumbnail(ofFile id: String) -> [UInt8]? { files[id]?.thumbnail }
}
