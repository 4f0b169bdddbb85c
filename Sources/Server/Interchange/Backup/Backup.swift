import LiftboardCore
import LiftboardCrypto
import LiftboardJSON
import LiftboardProtocol
import LiftboardRecords

/// The JSON export: the protocol's snapshot, with the comments and the files' bytes beside it.
struct Backup: JSONWritable {
  static let version = 1

  let id: String
  let contents: BoardContents

  func write(to writer: inout JSONWriter) {
    writer.object { writer in
      writer.member("format", ImportReport.Format.liftboard)
      writer.member("version", Self.version)
      writer.member("omittedFiles", omittedFiles.map(\.entry))
      Snapshot(id: id, board: contents.board).writeMembers(to: &writer)
      writer.member("comments", contents.comments)
      writer.name("files")
      writer.object { writer in
        for (id, file) in contents.files.sorted(by: { $0.key < $1.key }) {
          writer.name(id)
          writer.object {
            $0.member("bytes", file.bytes.base64)
            $0.member("thumbnail", ifPresent: file.thumbnail?.base64)
          }
        }
      }
    }
  }

  private var omittedFiles: [AttachedFile] {
    var seen = Set(contents.files.keys)
    return contents.board.ids.flatMap { contents.board[$0]?.files ?? [] }
      .filter { seen.insert($0.id).inserted }.sorted { $0.id < $1.id }
  }
}
