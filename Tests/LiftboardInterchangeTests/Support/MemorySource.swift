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

  func comments(from cursors: [CommentCursor], limit: Int) -> [[Comment]] {
    cursors.map { cursor in
      Array((comments[cursor.card] ?? []).drop { $0.id < cursor.nextID }.prefix(limit))
    }
  }

  func bytes(ofFile id: String, at offset: Int) -> [UInt8] {
    Array(files[id]?.bytes.dropFirst(offset).prefix(64 << 10) ?? [])
  }

  func thumbnail(ofFile id: String) -> [UInt8]? { files[id]?.thumbnail }
}
