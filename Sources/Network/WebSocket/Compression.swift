import LiftboardCompression

/// The zlib state for permessage-deflate (RFC 7692). No context is kept between messages, so one
/// of these serves every connection on a thread.
package final class Compression {
  /// What ends every run of blocks, and is left off a message (§7.2.1).
  static let trailer: [UInt8] = [0x00, 0x00, 0xFF, 0xFF]

  private var deflaters: [Int: Deflater] = [:]
  private lazy var inflater = Inflater()

  package init() {}

  func blocks(of bytes: [UInt8], windowBits: Int) -> [UInt8] {
    let deflater = deflaters[windowBits] ?? Deflater(windowBits: windowBits)
    deflaters[windowBits] = deflater
    return deflater.blocks(of: bytes)
  }

  func inflate(_ payload: [UInt8], limit: Int) throws(CloseReason) -> [UInt8] {
    do {
      return try inflater.inflate(payload + Self.trailer, limit: limit)
    } catch {
      throw error == .tooLarge
        ? .tooLarge(limit: limit) : CloseReason(.invalidData, "The message does not inflate.")
    }
  }
}
