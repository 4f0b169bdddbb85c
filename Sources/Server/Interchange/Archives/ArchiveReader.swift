/// Splits an archive into its entries as its bytes arrive.
package struct ArchiveReader: Sendable {
  package enum Piece: Equatable, Sendable {
    case begin(ArchiveEntry, size: Int)
    case bytes([UInt8])
    case end(ArchiveEntry)
  }

  private var header: [UInt8] = []
  /// Nil between entries, and in one that is passed over.
  private var entry: ArchiveEntry?
  private var (bytesLeft, paddingLeft) = (0, 0)
  private var hasBegun = false
  /// Whether the block that ends an archive has come. Without it, the archive was cut off.
  package private(set) var hasEnded = false

  package init() {}

  package static func recognizes(_ bytes: [UInt8]) -> Bool {
    bytes.starts(with: (ArchiveEntry.manifest.name + "\0").utf8)
  }

  package mutating func read(_ chunk: [UInt8]) throws(ImportError) -> [Piece] {
    var (pieces, rest) = ([Piece](), chunk[...])
    func take(_ count: Int) -> ArraySlice<UInt8> {
      defer { rest = rest.dropFirst(count) }
      return rest.prefix(count)
    }
    while !rest.isEmpty, !hasEnded {
      if bytesLeft > 0 {
        let bytes = take(bytesLeft)
        bytesLeft -= bytes.count
        if entry != nil { pieces.append(.bytes(Array(bytes))) }
      } else if paddingLeft > 0 {
        paddingLeft -= take(paddingLeft).count
      } else {
        header += take(TarHeader.blockBytes - header.count)
        guard header.count == TarHeader.blockBytes else { break }
        try begin(exchange(&header, with: []))
        if let entry { pieces.append(.begin(entry, size: bytesLeft)) }
      }
      if bytesLeft == 0, let entry = entry.take() { pieces.append(.end(entry)) }
    }
    return pieces
  }

  private mutating func begin(_ block: [UInt8]) throws(ImportError) {
    guard exchange(&hasBegun, with: true) || Self.recognizes(block) else {
      throw .unsupported(.archive)
    }
    hasEnded = block.allSatisfy { $0 == 0 }
    guard !hasEnded else { return }
    guard let header = TarHeader(block) else { throw .damagedArchive }
    (entry, bytesLeft, paddingLeft) = (
      ArchiveEntry(name: header.name), header.size, header.paddingBytes
    )
    guard header.size <= entry?.sizeLimit ?? .max else { throw .inflatesTooFar }
  }
}
