import LiftboardCore
import LiftboardJSON
import LiftboardProtocol
import LiftboardRecords

/// The files of cards that are being copied. Their bytes stay in the blob store for as long as this
/// lives, even if the cards are deleted.
package final class HeldFiles: Sendable {
  package let uploads: [Upload]
  private let writer: Writer

  fileprivate init(_ uploads: [Upload], on writer: Writer) {
    self.uploads = uploads
    self.writer = writer
    for upload in uploads { writer.collector.pin(upload.contentHash) }
  }

  deinit { for upload in uploads { writer.unpinAndCollect(upload.contentHash) } }
}

extension Store {
  /// Stores the intent, unless its board has one. Returns the one that is stored.
  package func begin(_ transfer: Transfer) async throws(StorageError) -> Transfer {
    try await write(asOwnerOf: transfer.source) { database in
      try database.send(
        "INSERT INTO transfers VALUES (?, ?) ON CONFLICT DO NOTHING", .text(transfer.source),
        .json(transfer.encoded()))
      return try database.first(
        "SELECT intent FROM transfers WHERE board = ?", .text(transfer.source)
      ) { try Transfer(decoding: $0.bytes(0)) } ?? transfer
    }
  }

  package func end(_ transfer: Transfer) async throws(StorageError) {
    try await write(asOwnerOf: transfer.source, .essential) { database in
      let board = Value.text(transfer.source)
      let stored = try database.first("SELECT intent FROM transfers WHERE board = ?", board) {
        $0.bytes(0)
      }
      guard let stored, try Transfer(decoding: stored).id == transfer.id else { return }
      try database.send(
        "DELETE FROM transfers WHERE board = ? AND intent = ?", board, .json(stored))
    }
  }

  package func unfinishedTransfers() async throws(StorageError) -> [Transfer] {
    try await readers.read { database in
      try database.rows("SELECT intent FROM transfers") { try Transfer(decoding: $0.bytes(0)) }
    }
  }

  /// What became of an op, if that is on the disk.
  package func result(of op: OpKey, on board: String) async throws(StorageError) -> OpResult? {
    try await readers.read {
      try $0.results(for: [(board, ResultQuery(ops: [op], undone: []))])[0][op]?.result
    }
  }

  /// Leaves out the files that the board no longer has. It stops reading thumbnails once they pass
  /// `thumbnailLimit` bytes.
  package func hold(_ files: [AttachedFile], of board: String, thumbnailLimit: Int)
    async throws(StorageError) -> HeldFiles
  {
    var (uploads, thumbnailBytes) = ([Upload](), 0)
    for entry in files where thumbnailBytes <= thumbnailLimit {
      guard let record = try await file(entry.id, on: board) else { continue }
      let thumbnail = entry.hasThumbnail ? try await thumbnail(ofFile: entry.id, on: board) : nil
      thumbnailBytes += thumbnail?.count ?? 0
      uploads.append(Upload(copying: entry, contentHash: record.hash, thumbnail: thumbnail))
    }
    let held = HeldFiles(uploads, on: writer)
    try await writer.collector.publishPins(on: uploads.map(\.contentHash))
    // A file that went before it was pinned may have taken its bytes with it.
    for upload in uploads where try await file(upload.file.id, on: board) == nil {
      throw StorageError("a file was deleted while it was being copied")
    }
    return held
  }
}

extension Transfer: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    self.init(
      id: try object.required("id"), items: try object.required("items"),
      from: try object.required("source"), by: try object.required("sourceAuthor"),
      to: try object.required("target"), at: try object.optional("to"),
      by: try object.required("targetAuthor"))
  }

  package func write(to writer: inout JSONWriter) {
    writer.object {
      $0.member("id", id)
      $0.member("items", items)
      $0.member("source", source)
      $0.member("sourceAuthor", sourceAuthor)
      $0.member("target", target)
      $0.member("to", ifPresent: destination)
      $0.member("targetAuthor", targetAuthor)
    }
  }
}
