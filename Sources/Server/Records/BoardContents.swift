import LiftboardCore

/// All that a board is, apart from its past: what an export holds, and what a new board starts as.
package struct BoardContents: Equatable, Sendable {
  /// The bytes behind an entry of a card's `files`.
  package struct File: Equatable, Sendable {
    package var bytes: [UInt8]
    package var thumbnail: [UInt8]?

    package init(bytes: [UInt8], thumbnail: [UInt8]? = nil) {
      self.bytes = bytes
      self.thumbnail = thumbnail
    }
  }

  package var board: Board
  /// Oldest first.
  package var comments: [Comment]
  /// By the file's id.
  package var files: [String: File]
  /// The board that has its files, for a duplicate.
  package var fileOrigin: String?

  package init(board: Board, comments: [Comment] = [], files: [String: File] = [:]) {
    self.board = board
    self.comments = comments
    self.files = files
  }
}
