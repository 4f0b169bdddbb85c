import LiftboardCoordinator

/// An insertion with the files that its cards name, whose bytes are in the blob store already.
package struct Parcel: Sendable {
  package private(set) var insertion: Insertion
  package let uploads: [Upload]

  package init(_ insertion: Insertion, uploads: [Upload] = []) {
    self.insertion = insertion
    self.uploads = uploads
    self.insertion.extraBytes += uploads.reduce(0) { $0 + ($1.thumbnail?.count ?? 0) }
  }

  /// What it adds toward a board's quota, at most.
  package var fileBytes: Int {
    uploads.reduce(0) { $0 + $1.file.size + ($1.thumbnail?.count ?? 0) }
  }
}
