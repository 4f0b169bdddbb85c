/// Messages that many connections get together. Their frames are joined once, so that sending them
/// is one write of bytes that are there already.
package final class OutgoingBundle {
  package let messages: [OutgoingMessage]

  private var plain: [UInt8]?
  private var deflated: [(windowBits: Int, frames: [UInt8])] = []

  package init(_ messages: [OutgoingMessage]) { self.messages = messages }

  package func serverFrames(windowBits: Int?, using compression: Compression) -> [UInt8] {
    if windowBits == nil, let plain { return plain }
    if let known = deflated.first(where: { $0.windowBits == windowBits }) { return known.frames }
    let chunks = messages.flatMap { $0.serverFrame(windowBits: windowBits, using: compression) }
    // `joined()` would copy a byte at a time.
    let frames = chunks.dropFirst().reduce(into: chunks.first ?? []) { $0 += $1 }
    if let windowBits { deflated.append((windowBits, frames)) } else { plain = frames }
    return frames
  }
}
