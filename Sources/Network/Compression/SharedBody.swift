import CZlib
import LiftboardSystem

/// A large body that is compressed once and sent to many, over WebSockets or HTTP.
///
/// It is cut into pieces where its content says, so two versions of a body share every piece that
/// did not change. Slow readers of many versions then hold little more than one.
package final class SharedBody: Sendable {
  package final class Piece: Sendable {
    package let plain: [UInt8]
    /// DEFLATE blocks that end on a byte, so that those of several pieces can be joined.
    package let deflated: [UInt8]
    private let reservation: MemoryBudget.Reservation?

    fileprivate init(_ plain: [UInt8], using deflater: Deflater, budget: MemoryBudget?) {
      self.plain = plain
      deflated = deflater.blocks(of: plain)
      reservation = budget?.charge(plain.count + deflated.count)
    }
  }

  /// Finds the pieces of earlier versions that someone still holds. It keeps none alive itself.
  package final class Pool: Sendable {
    private struct Entry {
      weak var piece: Piece?
    }

    fileprivate let budget: MemoryBudget?
    private let entries = Locked<[UInt32: Entry]>([:])

    package init(charging budget: MemoryBudget? = nil) { self.budget = budget }

    fileprivate func piece(of bytes: [UInt8], using deflater: Deflater) -> Piece {
      let key = checksum(of: bytes)
      if let known = entries.withLock({ $0[key]?.piece }), known.plain == bytes { return known }
      let piece = Piece(bytes, using: deflater, budget: budget)
      entries.withLock { $0[key] = Entry(piece: piece) }
      return piece
    }

    fileprivate func prune() { entries.withLock { $0 = $0.filter { $0.value.piece != nil } } }
  }

  private static let pieceSizes = (16 << 10)...(128 << 10)

  package let pieces: [Piece]
  package let byteCount: Int
  private let crc: UInt32

  /// This compresses, so keep it off the loops.
  package init(_ bytes: [UInt8], sharingWith pool: Pool = Pool()) {
    let deflater = Deflater(windowBits: 15)
    var (pieces, start) = ([Piece](), 0)
    pool.prune()
    while start < bytes.count {
      let end = Self.endOfPiece(in: bytes, from: start)
      pieces.append(pool.piece(of: Array(bytes[start..<end]), using: deflater))
      start = end
    }
    self.pieces = pieces
    byteCount = bytes.count
    crc = checksum(of: bytes)
  }

  /// The body and a short ending in the gzip format (RFC 1952), as chunks that need not be copied.
  package func gzipped(followedBy tail: [UInt8]) -> [[UInt8]] {
    let header: [UInt8] = [0x1F, 0x8B, 8, 0, 0, 0, 0, 0, 0, 3]
    // The ending is the last block, and is stored as it is (RFC 1951 §3.2.4).
    let length = UInt16(tail.count)
    var trailer: [UInt8] = [1]
    for word in [length, ~length] { withUnsafeBytes(of: word.littleEndian) { trailer += $0 } }
    trailer += tail
    let wholeCRC = tail.isEmpty ? crc : UInt32(crc32_z(uLong(crc), tail, tail.count))
    for word in [wholeCRC, UInt32(truncatingIfNeeded: byteCount + tail.count)] {
      withUnsafeBytes(of: word.littleEndian) { trailer += $0 }
    }
    return [header] + pieces.map(\.deflated) + [trailer]
  }

  /// Content-defined chunking: a cut depends only on the 64 bytes before it, so an insertion moves
  /// no cut but the nearest.
  private static func endOfPiece(in bytes: [UInt8], from start: Int) -> Int {
    let last = min(start + pieceSizes.upperBound, bytes.count)
    var (index, hash) = (start + pieceSizes.lowerBound, UInt64(0))
    return bytes.withUnsafeBufferPointer { bytes in
      while index < last {
        let mixed = (UInt64(bytes[index]) &+ 1) &* 0x9E37_79B9_7F4A_7C15
        hash = hash &<< 1 &+ (mixed ^ mixed &>> 29) &* 0xBF58_476D_1CE4_E5B9
        index += 1
        if hash &>> 50 == 0 { return index }
      }
      return last
    }
  }
}

private func checksum(of bytes: [UInt8]) -> UInt32 { UInt32(crc32_z(0, bytes, bytes.count)) }
