/// What an exporter writes to. A write that fills a chunk returns once that has been delivered, which
/// is a stream's backpressure.
final class ExportOutput {
  static let chunkBytes = 64 << 10
  private static let largestChunkBytes = 256 << 10

  private let deliver: ([UInt8]) async throws -> Void
  private var chunk: [UInt8] = []

  init(deliver: @escaping ([UInt8]) async throws -> Void) { self.deliver = deliver }

  func write(_ text: String) async throws { try await write(text.utf8) }

  func write(_ bytes: some Collection<UInt8>) async throws {
    guard chunk.count + bytes.count >= Self.chunkBytes else {
      chunk += bytes
      return
    }
    var rest = bytes[...]
    while !rest.isEmpty {
      let part = rest.prefix(Self.largestChunkBytes - chunk.count)
      chunk += part
      rest = rest[part.endIndex...]
      if chunk.count >= Self.chunkBytes { try await flush() }
    }
  }

  func write(_ byte: UInt8, count: Int) async throws {
    for start in stride(from: 0, to: count, by: Self.chunkBytes) {
      try await write(repeatElement(byte, count: min(count - start, Self.chunkBytes)))
    }
  }

  func flush() async throws {
    if !chunk.isEmpty { try await deliver(exchange(&chunk, with: [])) }
  }
}
