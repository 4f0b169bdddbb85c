import LiftboardSystem

/// How full the data folder's disk is.
package struct DiskStatus: Sendable {
  package let space: DiskSpace

  /// What uploads must leave free, so that cards can still be changed.
  package var uploadReserve: Int { min(max(space.total / 20, 1 << 20), 512 << 20) }
  package var roomForUploads: Int { space.free - uploadReserve }
  package var isLow: Bool { roomForUploads <= 0 }
}

/// A file that only takes up room. SQLite needs free space even to delete a row or to open, so on
/// a full disk some of this is given up for those, and other changes wait until it is back.
///
/// Safe to send because it is used only on the writer's queue.
final class DiskReserve: @unchecked Sendable {
  private static let smallestRelease = 256 << 10

  let size: Int
  private let folder: DataFolder
  private var held: Int

  init(in folder: DataFolder) {
    self.folder = folder
    size = min(max((DiskSpace(at: folder.path)?.total ?? .max) / 32, 1 << 20), 16 << 20)
    held = FileSystem.size(of: folder.reserveFile) ?? 0
  }

  /// Gives up half of what is left, since something else may take that too. Returns false if there
  /// was nothing to give.
  func releaseSome() -> Bool {
    guard held > 0 else { return false }
    return resize(to: max(held - max(held / 2, Self.smallestRelease), 0))
  }

  /// Takes back as much as there is room for.
  func restore() {
    guard held < size else { return }
    resize(to: min(held + (DiskSpace(at: folder.path)?.free ?? size), size))
  }

  /// Throws unless an ordinary change leaves the reserve's worth of room.
  func requireRoom(in database: Database) throws {
    guard held < size, let free = DiskSpace(at: folder.path)?.free else { return }
    guard held + free < size else { return restore() }
    // What has been deleted leaves room inside the database, which does not shrink.
    guard try held + free + (database.sqlite?.freeBytes ?? 0) < size else { return }
    throw StorageError("the disk is full", kind: .diskFull)
  }

  @discardableResult
  private func resize(to bytes: Int) -> Bool {
    let isDone = (try? File(updating: folder.reserveFile).allocate(bytes)) != nil
    held = FileSystem.size(of: folder.reserveFile) ?? 0
    return isDone
  }
}
