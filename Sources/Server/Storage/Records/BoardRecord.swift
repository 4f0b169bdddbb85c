import LiftboardCore

/// A board's own row.
package struct BoardRecord: Equatable, Sendable {
  package let id: String
  package internal(set) var keys: [Role: String]
  package let title: String
  package var hasPlaceholders = false
}

/// What is known of an attached file. Its bytes are in the blob store, under `hash`.
package struct FileRecord: Sendable {
  package let hash: String
  package let name: String
  package let mediaType: MediaType
  package let size: Int
}
