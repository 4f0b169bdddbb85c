import LiftboardCore
import LiftboardJSON
import LiftboardProtocol

/// Writes a whole board as a tar archive: its tree, its history, its comments and its files.
package struct ArchiveExporter: Sendable {
  /// Gives the next events after a `seq` as lines of JSON, and how many they are.
  package typealias EventSource =
    @Sendable (_ after: Int) async throws -> (lines: [UInt8], count: Int)

  /// A file was deleted, or the past was erased, while the archive was being written.
  struct Overtaken: Error {}

  package static let mediaType = "application/x-tar"

  private let id: String
  private let manifest: ArchiveManifest
  private let board: Board
  private let start: Board
  private let source: any ExportSource
  private let events: EventSource
  private let unixSeconds: Int

  package init(
    id: String, _ manifest: ArchiveManifest, board: Board, start: Board, source: some ExportSource,
    at unixSeconds: Int, events: @escaping EventSource
  ) {
    (self.id, self.manifest, self.board, self.start) = (id, manifest, board, start)
    (self.source, self.events, self.unixSeconds) = (source, events, unixSeconds)
  }

  package static func fileName(forBoardTitled title: String) -> String {
    ExportFormat.fileStem(forBoardTitled: title) + ".tar"
  }

  package var stream: ExportStream {
    ExportStream { output in
      try await write(.manifest, manifest.encoded(), to: output)
      try await write(.board, snapshotOf: board, to: output)
      try await writeHistory(to: output)
      try await writeComments(to: output)
      for file in board.attachedFiles where !manifest.missingFiles.contains(file.id) {
        try await write(file, to: output)
      }
      try await output.write(0, count: 2 * TarHeader.blockBytes)
    }
  }

  private func writeHistory(to output: ExportOutput) async throws {
    guard manifest.firstSeq < manifest.seq else { return }
    try await write(.start, snapshotOf: start, to: output)
    var (seq, page) = (manifest.firstSeq, 1)
    while seq < manifest.seq {
      let (lines, count) = try await events(seq)
      guard count > 0 else { throw Overtaken() }
      try await write(.events(page), lines, to: output)
      (seq, page) = (seq + count, page + 1)
    }
  }

  private func writeComments(to output: ExportOutput) async throws {
    var comments = try await CommentMerger(of: board, source: source)
    var (lines, page) = ([UInt8](), 1)
    while let next = try await comments.next() {
      for comment in next { lines += comment.encoded() + [.lineFeed] }
      guard lines.count >= Limits.pageBytes else { continue }
      try await write(.comments(page), exchange(&lines, with: []), to: output)
      page += 1
    }
    if !lines.isEmpty { try await write(.comments(page), lines, to: output) }
  }

  private func write(_ file: AttachedFile, to output: ExportOutput) async throws {
    if file.hasThumbnail, let thumbnail = try await source.thumbnail(ofFile: file.id) {
      try await write(.thumbnail(file.id), thumbnail, to: output)
    }
    try await write(.file(file.id), size: file.size, to: output) {
      var offset = 0
      while offset < file.size {
        let chunk = try await source.bytes(ofFile: file.id, at: offset).prefix(file.size - offset)
        guard !chunk.isEmpty else { throw Overtaken() }
        try await output.write(Array(chunk))
        offset += chunk.count
      }
    }
  }

  /// A header has its entry's size, so the snapshot is made twice and never held whole.
  private func write(_ entry: ArchiveEntry, snapshotOf board: Board, to output: ExportOutput)
    async throws
  {
    let snapshot: @Sendable (ExportOutput) async throws -> Void = { [id] output in
      let json = StreamingJSONWriter(output)
      try await json.object { try await json.snapshotMembers(of: board, id: id) }
    }
    var size = 0
    let trial = ExportStream(snapshot)
    while let chunk = try await trial.next() { size += chunk.count }
    try await write(entry, size: size, to: output) { try await snapshot(output) }
  }

  private func write(_ entry: ArchiveEntry, _ bytes: [UInt8], to output: ExportOutput) async throws
  {
    try await write(entry, size: bytes.count, to: output) { try await output.write(bytes) }
  }

  private func write(
    _ entry: ArchiveEntry, size: Int, to output: ExportOutput, content: () async throws -> Void
  ) async throws {
    let header = TarHeader(name: entry.name, size: size)
    try await output.write(header.encoded(unixSeconds: unixSeconds))
    try await content()
    try await output.write(0, count: header.paddingBytes)
  }
}
