import LiftboardSystem

/// The bytes of a request, read a part at a time so that a file is never held whole.
package struct RequestBody: Sendable {
  package let size: Int
  /// Returns all the bytes of the range.
  let read: @Sendable (Range<Int>) throws(ClientError) -> [UInt8]

  init(size: Int, read: @escaping @Sendable (Range<Int>) throws(ClientError) -> [UInt8]) {
    self.size = size
    self.read = read
  }

  package init(_ bytes: [UInt8]) { self.init(size: bytes.count) { Array(bytes[$0]) } }
}

extension RequestBody {
  /// The bytes of a file, which stays open for as long as the body is kept.
  package init(contentsOf path: String) throws(ClientError) {
    @Sendable func unreadable(_ cause: String) -> ClientError {
      ClientError(.invalid, "Cannot read \(path): \(cause).")
    }
    // A named pipe has no size to promise, and opening one would wait for its writer.
    guard FileSystem.isFile(path) || !FileSystem.exists(path) else {
      throw unreadable("it is not an ordinary file")
    }
    let file: File
    do { file = try File(reading: path) } catch { throw unreadable(error.description) }
    self.init(size: file.size) { range throws(ClientError) in
      let bytes: [UInt8]
      do throws(SystemError) {
        bytes = try file.read(upTo: range.count, at: range.lowerBound)
      } catch { throw unreadable(error.description) }
      guard bytes.count == range.count else { throw unreadable("it shrank while being sent") }
      return bytes
    }
  }
}
