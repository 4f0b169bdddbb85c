import LiftboardStorage
import LiftboardSystem

/// Lets bytes in only if the board's quota and the disk have room for them, beside all the others
/// that are on their way.
final class UploadAdmission: Sendable {
  private let services: Services
  private let arriving = Locked<[String: Int]>([:])

  init(services: Services) { self.services = services }

  func admit<Value>(_ bytes: Int, to board: String, while work: () async throws -> Value)
    async throws -> Value
  {
    let (onBoard, inAll) = arriving.withLock { arriving in
      arriving[board, default: 0] += bytes
      return (arriving[board] ?? 0, arriving.values.reduce(0, +))
    }
    defer {
      arriving.withLock { $0[board] = $0[board].flatMap { $0 > bytes ? $0 - bytes : nil } }
    }
    let quota = services.settings.boardQuota
    guard try await services.store.fileBytes(on: board) + onBoard <= quota else {
      throw RouteError.tooLarge(
        "A board's files can take \(quota >> 20) MB. Delete archived cards to make room.")
    }
    try requireDiskSpace(inAll)
    return try await work()
  }

  func requireDiskSpace(_ bytes: Int) throws(RouteError) {
    guard let disk = services.store.disk, bytes > disk.roomForUploads else { return }
    throw RouteError(
      .unavailable, .notStored,
      "The server's disk is too full for this file. Delete archived cards, or tell its operator.")
  }
}
