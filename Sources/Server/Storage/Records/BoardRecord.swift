import LiftboardCore

/// A board's own row.
package struct BoardRecord: Equatable, Sendable {
  package let id: String
  package let keys: [Role: String]
  package let title: String
  package var hasPlaceholders = false
}

/// What is known of an attached file.
package struct FileRecord: Sendable {
  package let hash: String
  /// The name of its bytes in the blob store.
  let blob: String
  package let name: String
  package let mediaType: MediaType
  package let size: Int
}
