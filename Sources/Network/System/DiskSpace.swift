import Glibc

/// The size of a file system, and how much of it an ordinary user may still take.
package struct DiskSpace: Equatable, Sendable {
  package let total: Int
  package let free: Int

  package init(total: Int, free: Int) {
    self.total = total
    self.free = free
  }

  /// Nil if the file system does not say.
  package init?(at path: String) {
    var status = statvfs()
    guard statvfs(path, &status) == 0, status.f_blocks > 0 else { return nil }
    func bytes(_ blocks: fsblkcnt_t) -> Int {
      Int(clamping: min(blocks, .max / max(status.f_frsize, 1)) * status.f_frsize)
    }
    self.init(total: bytes(status.f_blocks), free: bytes(status.f_bavail))
  }
}
