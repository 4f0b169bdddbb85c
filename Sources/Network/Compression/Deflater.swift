import CZlib

/// Compresses with zlib. Each call stands alone, so one deflater serves any number of peers.
package final class Deflater {
  /// zlib keeps a pointer to this, so it must not move.
  private let stream = UnsafeMutablePointer<z_stream>.allocate(capacity: 1)

  /// Makes raw DEFLATE blocks, with a window of 9 to 15 bits.
  package convenience init(windowBits: Int, quickly: Bool = true) {
    self.init(
      level: quickly ? Z_BEST_SPEED : Z_DEFAULT_COMPRESSION, zlibWindowBits: -Int32(windowBits))
  }

  private init(level: Int32, zlibWindowBits: Int32) {
    stream.initialize(to: z_stream())
    let status = deflateInit2_(
      stream, level, Z_DEFLATED, zlibWindowBits, 8, Z_DEFAULT_STRATEGY, ZLIB_VERSION,
      Int32(MemoryLayout<z_stream>.size))
    precondition(status == Z_OK, "zlib could not start a deflater.")
  }

  deinit {
    deflateEnd(stream)
    stream.deallocate()
  }

  package static func gzip(_ bytes: [UInt8], quickly: Bool) -> [UInt8] {
    Deflater(level: quickly ? Z_BEST_SPEED : Z_DEFAULT_COMPRESSION, zlibWindowBits: 15 + 16)
      .compress(bytes, flush: Z_FINISH)
  }

  /// Blocks that end on a byte, with `00 00 FF FF`. Two such runs can be joined into one.
  package func blocks(of bytes: [UInt8]) -> [UInt8] { compress(bytes, flush: Z_SYNC_FLUSH) }

  private func compress(_ bytes: [UInt8], flush: Int32) -> [UInt8] {
    defer { deflateReset(stream) }
    var output: [UInt8] = []
    stream.feed(bytes) {
      while stream.produce(into: &output, by: { deflate(stream, flush) }).isOutputFull {}
    }
    return output
  }
}
