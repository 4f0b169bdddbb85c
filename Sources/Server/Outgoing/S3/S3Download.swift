import CCurl

/// An object's bytes, in order. It takes one request, and another from where it was if the
/// connection breaks, as a store's does when it is read slowly.
///
/// Safe to send because its one owner waits for each call before making the next.
package final class S3Download: @unchecked Sendable {
  private let client: S3Client
  private let name: String
  private let end: Int?
  private var offset: Int
  private var stream: ResponseStream?
  private var first: [UInt8]?

  init(of name: String, range: Range<Int>?, from client: S3Client) {
    (self.client, self.name) = (client, name)
    (offset, end) = (range?.lowerBound ?? 0, range?.upperBound)
  }

  /// Waits for the first bytes. Returns whether there is such an object.
  func begin() async throws(OutgoingError) -> Bool {
    first = try await S3Client.retrying(receive)
    return first != nil
  }

  /// None is the end.
  package func next() async throws(OutgoingError) -> [UInt8] {
    if let first = first.take() { return first }
    guard let bytes = try await S3Client.retrying(receive) else {
      throw OutgoingError("the object was deleted while it was being read")
    }
    return bytes
  }

  /// Nil if there is no such object.
  private func receive() async throws(OutgoingError) -> [UInt8]? {
    let stream = if let open = self.stream.take() { open } else { try request() }
    let bytes = try await stream.next()
    offset += bytes.count
    if bytes.isEmpty, stream.transfer.status != stream.transfer.receiver?.status {
      let refusal = S3Refusal(of: stream.transfer)
      // The object ends before the range begins.
      if refusal.status == 416 { return [] }
      guard refusal.isNoSuchKey else { throw refusal.error }
      return nil
    }
    self.stream = stream
    return bytes
  }

  private func request() throws(OutgoingError) -> ResponseStream {
    let transfer = try client.request(name)
    let isRange = offset > 0 || end != nil
    if isRange { transfer.set(CURLOPT_RANGE, "\(offset)-\(end.map { "\($0 - 1)" } ?? "")") }
    return ResponseStream(transfer, expecting: isRange ? 206 : 200, on: client.pool)
  }
}
