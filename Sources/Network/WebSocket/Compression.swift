import LiftboardCompression

/// The zlib state for permessage-deflate (RFC 7692). No context is kept between messages, so one
/// of these serves every connection on a thread.
package final class Compression {
  /// What ends every run of blocks, and is left off a message (§7.2.1).
  static let trailer: [UInt8] = [0x00, 0x00, 0xFF, 0xFF]

  /// Up to this size, the extra effort is little, and makes a tick's presence 6% smaller.
  private static let largestThorough = 4 << 10

  private struct Setting: Hashable {
    let windowBits: Int
    let isQuick: Bool
  }

  private var deflaters: [Setting: Deflater] = [:]
  private lazy var inflater = Inflater()

  package init() {}

  func blocks(of bytes: [UInt8], windowBits: Int) -> [UInt8] {
    let setting = Setting(windowBits: windowBits, isQuick: bytes.count > Self.largestThorough)
    let deflater = deflaters[setting] ?? Deflater(windowBits: windowBits, quickly: setting.isQuick)
    deflaters[setting] = deflater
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
