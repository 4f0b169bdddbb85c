import CZlib

/// Decompresses raw DEFLATE blocks with zlib. Each call stands alone.
package final class Inflater {
  package enum Failure: Error {
    case corrupt, tooLarge
  }

  /// zlib keeps a pointer to this, so it must not move.
  private let stream = UnsafeMutablePointer<z_stream>.allocate(capacity: 1)

  package init() {
    stream.initialize(to: z_stream())
    let status = inflateInit2_(stream, -15, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size))
    precondition(status == Z_OK, "zlib could not start an inflater.")
  }

  deinit {
    inflateEnd(stream)
    stream.deallocate()
  }

  /// Stops as soon as the output passes `limit`, so a small input cannot fill the memory.
  package func inflate(_ blocks: [UInt8], limit: Int) throws(Failure) -> [UInt8] {
    defer { inflateReset(stream) }
    var output: [UInt8] = []
    var failure: Failure?
    stream.feed(blocks) {
      while failure == nil {
        let step = stream.produce(into: &output) { CZlib.inflate(stream, Z_SYNC_FLUSH) }
        if ![Z_OK, Z_STREAM_END, Z_BUF_ERROR].contains(step.status) { failure = .corrupt }
        if output.count > limit { failure = .tooLarge }
        if step.status == Z_STREAM_END || !step.isOutputFull { break }
      }
    }
    if let failure { throw failure }
    return output
  }
}
