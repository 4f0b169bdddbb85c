import LiftboardCore
import LiftboardRecords

/// Where an export reads what a board's tree does not hold.
package protocol ExportSource: Sendable {
  /// The ids of files whose bytes are gone. The export names them, and goes on without them.
  var missingFiles: Set<String> { get }

  /// For each cursor, at most `limit` of its card's comments, oldest first. To save memory it may
  /// answer only the first few cursors.
  func comments(from cursors: [CommentCursor], limit: Int) async throws -> [[Comment]]

  /// The next chunk of a file, of any size. It is empty at the end.
  func bytes(ofFile id: String, at offset: Int) async throws -> [UInt8]

  func thumbnail(ofFile id: String) async throws -> [UInt8]?
}
