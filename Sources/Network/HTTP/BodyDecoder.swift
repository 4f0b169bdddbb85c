/// Takes one message's body out of a stream, however it is framed (RFC 9112 §6 and §7).
package struct BodyDecoder {
  private enum State: Equatable {
    case counted(left: Int)
    case chunkSize
    case chunk(left: Int)
    case chunkEnd
    case trailers(seen: Int)
    case untilClose
    case finished
  }

  private static let longestLine = 4096
  private static let mostTrailers = 32

  private var state: State

  /// The length that the head announced, if it did.
  package let announcedLength: Int?

  package init(for request: RequestHead) throws(HTTPError) {
    if request.isHTTP10, request.headers["Transfer-Encoding"] != nil {
      throw .malformed("HTTP/1.0 has no Transfer-Encoding.")
    }
    try self.init(request.headers, otherwise: .finished)
  }

  /// For the answer to anything but `HEAD`.
  package init(for response: ResponseHead) throws(HTTPError) {
    let hasBody = response.status.allowsBody
    try self.init(hasBody ? response.headers : [:], otherwise: hasBody ? .untilClose : .finished)
  }

  private init(_ headers: Headers, otherwise unframed: State) throws(HTTPError) {
    let length = headers["Content-Length"]
    if headers["Transfer-Encoding"] != nil {
      guard length == nil else {
        throw .malformed("Send Content-Length or Transfer-Encoding, not both.")
      }
      guard headers.list("Transfer-Encoding") == ["chunked"] else {
        throw .malformed("The only Transfer-Encoding known here is chunked.")
      }
      (state, announcedLength) = (.chunkSize, nil)
    } else if let length {
      guard length.utf8.allSatisfy(\.isDigit), let count = Int(length) else {
        throw .malformed("Content-Length must be one whole number.")
      }
      (state, announcedLength) = (count == 0 ? .finished : .counted(left: count), count)
    } else {
      (state, announcedLength) = (unframed, unframed == .finished ? 0 : nil)
    }
  }

  package var isFinished: Bool { state == .finished }
  /// Whether only the end of the connection ends the body.
  package var runsUntilClose: Bool { state == .untilClose }

  /// Appends the body's part of `bytes` to `body`, and returns how many bytes it used.
  package mutating func decode(_ bytes: UnsafeRawBufferPointer, into body: inout [UInt8])
    throws(HTTPError) -> Int
  {
    var rest = bytes[...]
    func take(upTo count: Int) -> Int {
      let part = UnsafeRawBufferPointer(rebasing: rest.prefix(count))
      body += part
      rest.removeFirst(part.count)
      return count - part.count
    }
    while !rest.isEmpty, state != .finished {
      switch state {
      case .counted(let left):
        let left = take(upTo: left)
        state = left == 0 ? .finished : .counted(left: left)
      case .chunk(let left):
        let left = take(upTo: left)
        state = left == 0 ? .chunkEnd : .chunk(left: left)
      case .untilClose:
        _ = take(upTo: rest.count)
      case .chunkSize, .chunkEnd, .trailers, .finished:
        guard let line = try Self.takeLine(from: &rest) else { return bytes.count - rest.count }
        state = try state(after: line)
      }
    }
    return bytes.count - rest.count
  }

  private func state(after line: Slice<UnsafeRawBufferPointer>) throws(HTTPError) -> State {
    switch state {
    case .chunkSize:
      let digits = line.prefix { $0.hexValue != nil }
      let extensions = line.dropFirst(digits.count).trimmingBlanks()
      guard let size = Int(String(decoding: digits, as: UTF8.self), radix: 16),
        extensions.isEmpty || extensions.first == UInt8(ascii: ";")
      else { throw .malformed("A chunk must begin with its size in hexadecimal.") }
      return size == 0 ? .trailers(seen: 0) : .chunk(left: size)
    case .trailers(let seen):
      guard seen < Self.mostTrailers else { throw .malformed("There are too many trailers.") }
      return line.isEmpty ? .finished : .trailers(seen: seen + 1)
    default:
      guard line.isEmpty else { throw .malformed("A chunk is longer than its size.") }
      return .chunkSize
    }
  }

  private static func takeLine(from rest: inout Slice<UnsafeRawBufferPointer>) throws(HTTPError)
    -> Slice<UnsafeRawBufferPointer>?
  {
    guard let end = rest.prefix(longestLine).firstIndex(of: .lineFeed) else {
      guard rest.count < longestLine else { throw .malformed("A chunk's line is too long.") }
      return nil
    }
    let line = rest[..<end]
    guard line.firstIndex(of: .carriageReturn) == end - 1 else {
      throw .malformed("A chunk's line must end with CR LF.")
    }
    rest = rest[(end + 1)...]
    return line.dropLast()
  }
}
