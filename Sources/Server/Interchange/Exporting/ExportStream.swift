/// An export, made a chunk at a time as it is read. Letting go of it ends the work.
package final class ExportStream: Sendable {
  typealias Request = CheckedContinuation<[UInt8]?, any Error>

  private let requests: AsyncStream<Request>.Continuation

  /// `export` runs in a task of its own, which is suspended whenever no chunk is being asked for.
  init(_ export: @escaping @Sendable (ExportOutput) async throws -> Void) {
    let (stream, requests) = AsyncStream.makeStream(of: Request.self)
    self.requests = requests
    Task.detached { await Answerer(stream).run(export) }
  }

  deinit { requests.finish() }

  /// The next 64 to 256 KB, or fewer at the end, and then nil. It throws what the source throws.
  package func next() async throws -> [UInt8]? {
    try await withCheckedThrowingContinuation { requests.yield($0) }
  }
}

/// Answers each of a stream's requests with the exporter's next chunk.
private final class Answerer {
  private var requests: AsyncStream<ExportStream.Request>.Iterator
  private var request: ExportStream.Request?

  init(_ requests: AsyncStream<ExportStream.Request>) {
    self.requests = requests.makeAsyncIterator()
  }

  /// Runs the exporter, and then answers every further request with the end, or with its error.
  func run(_ export: (ExportOutput) async throws -> Void) async {
    let output = ExportOutput { chunk in
      self.request.take()?.resume(returning: chunk)
      try await self.waitForRequest()
    }
    var end = Result<[UInt8]?, any Error>.success(nil)
    do {
      try await waitForRequest()
      try await export(output)
      try await output.flush()
    } catch {
      end = .failure(error)
    }
    repeat { request.take()?.resume(with: end) } while (try? await waitForRequest()) != nil
  }

  /// Throws if the reader has let go of the stream.
  private func waitForRequest() async throws {
    var iterator = requests
    request = await iterator.next()
    requests = iterator
    if request == nil { throw CancellationError() }
  }
}
