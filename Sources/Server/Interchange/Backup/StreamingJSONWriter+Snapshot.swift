import LiftboardCore
import LiftboardJSON
import LiftboardProtocol

extension StreamingJSONWriter {
  /// The same members and bytes as ``Snapshot/writeMembers(to:)``.
  func snapshotMembers(of board: Board, id: String) async throws {
    try await member("id", id)
    try await member("seq", board.seq)
    try await name("items")
    try await object {
      try await board.forEachInSnapshotOrder { id in
        guard let item = board[id], !(id.isRoot && item.fields.isEmpty) else { return }
        try await name(id.rawValue)
        if item.textBytes < ExportOutput.chunkBytes {
          try await value(item.fields)
        } else {
          try await largeValue(.object(item.fields))
        }
      }
    }
    try await name("children")
    try await object {
      try await board.forEachInSnapshotOrder { id in
        guard board.childCount(of: id) > 0 else { return }
        try await name(id.rawValue)
        try await array {
          for child in Descendants(of: id, on: board, entering: { _, _ in false }) {
            try await value(child.id)
          }
        }
      }
    }
  }
}
