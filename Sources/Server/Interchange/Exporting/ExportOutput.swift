/// What an exporter writes to. A write that fills a chunk hands it to the reader, and returns once
/// the next is asked for, which is the stream's backpressure.
final class ExportOutput {
  static let chunkBytes = 64 << 10
  private static let largestChunkBytes = 256 << 10

  private var requests: AsyncStream<ExportStream.Request>.Iterator
  private var request: ExportStream.Request?
  private var chunk: [UInt8] = []

  init(answering requests: AsyncStream<ExportStream.Request>) {
    self.requests = requests.makeAsyncIterator()
  }

  /// Runs the exporter, and then answers every further request with the end, or with its error.
  func run(_ export: (ExportOutput) async throws -> Void) async {
    var end = Result<[UInt8]?, any Error>.success(nil)
    do {
      try await waitForRequest()
      try await export(self)
      if !chunk.isEmpty { try await flush() }
    } catch {
      end = .failure(error)
    }
    repeat { request.take()?.resume(with: end) } while (try? await waitForRequest()) != nil
  }

  func write(_ text: String) async throws { try await write(Array(text.utf8)) }

  func write(_ bytes: [UInt8]) async throws {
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
      try await write([UInt8](repeating: byte, count: min(count - start, Self.chunkBytes)))
    }
  }

  private func flush() async throws {
    request.take()?.resume(returning: exchange(&chunk, with: []))
    try await waitForRequest()
  }

  /// Throws if the reader has let go of the stream.
  private func waitForRequest() async throws {
    var iterator = requests
    request = await iterator.next()
    requests = iterator
    if request == nil { throw CancellationError() }
  }
}
