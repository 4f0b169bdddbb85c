/// Messages that many connections get together. Their frames are joined once, so that sending them
/// is one write of bytes that are there already.
package final class OutgoingBundle {
  package let messages: [OutgoingMessage]

  /// By the bits of the window, with the plain frames at 0.
  private var joined = [[UInt8]?](repeating: nil, count: 16)

  package init(_ messages: [OutgoingMessage]) { self.messages = messages }

  package func serverFrames(windowBits: Int?, using compression: Compression) -> [UInt8] {
    if let known = joined[windowBits ?? 0] { return known }
    let chunks = messages.flatMap { $0.serverFrame(windowBits: windowBits, using: compression) }
    let frames = chunks.count == 1 ? chunks[0] : Array(chunks.joined())
    joined[windowBits ?? 0] = frames
    return frames
  }
}
