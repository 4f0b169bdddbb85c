import CLinux
import Glibc

/// An open file, which closes when it is let go. Its calls block, so keep them off the loops.
package final class File: Sendable {
  private let descriptor: Int32

  package convenience init(reading path: String) throws(SystemError) {
    try self.init(path, O_RDONLY)
  }

  /// Makes a file that only this user can read, or empties the one that is there.
  package convenience init(writing path: String) throws(SystemError) {
    try self.init(path, O_WRONLY | O_CREAT | O_TRUNC)
  }

  /// Makes a file that only this user can read, or opens the one that is there as it is.
  package convenience init(updating path: String) throws(SystemError) {
    try self.init(path, O_WRONLY | O_CREAT)
  }

  /// Makes a file to write and read, and takes its name away, so that not even a crash leaves it.
  package convenience init(unnamed path: String) throws(SystemError) {
    try self.init(path, O_RDWR | O_CREAT | O_EXCL)
    unlink(path)
  }

  private init(_ path: String, _ flags: Int32) throws(SystemError) {
    descriptor = try SystemError.check { open(path, flags | O_CLOEXEC, 0o600) }
  }

  deinit { close(descriptor) }

  package var size: Int {
    var status = stat()
    fstat(descriptor, &status)
    return status.st_size
  }

  /// Up to `count` bytes, from `offset` or else from where the last read ended. None is the end.
  package func read(upTo count: Int, at offset: Int? = nil) throws(SystemError) -> [UInt8] {
    var bytes = [UInt8](repeating: 0, count: count)
    let received = try SystemError.check {
      offset.map { pread(descriptor, &bytes, count, $0) } ?? Glibc.read(descriptor, &bytes, count)
    }
    bytes.removeLast(count - received)
    return bytes
  }

  package func forEachChunk(_ body: ([UInt8]) throws(SystemError) -> Void) throws(SystemError) {
    while case let chunk = try read(upTo: 256 << 10), !chunk.isEmpty { try body(chunk) }
  }

  package func readToEnd() throws(SystemError) -> [UInt8] {
    var bytes: [UInt8] = []
    bytes.reserveCapacity(size)
    try forEachChunk { bytes += $0 }
    return bytes
  }

  package func write(_ bytes: [UInt8]) throws(SystemError) {
    var rest = bytes[...]
    while !rest.isEmpty {
      let count = try SystemError.check {
        rest.withUnsafeBytes { Glibc.write(descriptor, $0.baseAddress, $0.count) }
      }
      rest.removeFirst(count)
    }
  }

  /// Returns once all that was written is on the disk. For a folder, that is its names.
  package func synchronize() throws(SystemError) { try SystemError.check { fsync(descriptor) } }

  /// Gives the file this size, and takes the room for it on the disk.
  package func allocate(_ count: Int) throws(SystemError) {
    guard count > size else {
      _ = try SystemError.check { ftruncate(descriptor, count) }
      return
    }
    let code = posix_fallocate(descriptor, 0, count)
    guard code == 0 else { throw SystemError(code: code) }
  }

  /// Takes the advisory lock, unless another process is in the way. It is held until the file
  /// closes. Any number of processes can hold a shared lock at once.
  package func tryLock(shared: Bool = false) -> Bool {
    flock(descriptor, (shared ? LOCK_SH : LOCK_EX) | LOCK_NB) == 0
  }

  package func unlock() { flock(descriptor, LOCK_UN) }
}
