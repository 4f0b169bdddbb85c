import LiftboardCore
import LiftboardRecords
import LiftboardRoom
import LiftboardStorage
import LiftboardTransport

/// The bytes that a placeholder stands for.
enum UploadRoutes {
  private static let cancelled = RouteError.notFound(
    "There is no such placeholder. It was cancelled, or it waited too long.")

  static func bytes(_ call: Call) async throws -> Response {
    let (board, item) = (call.board, ItemID(rawValue: call.parameters[1]))
    let state = try await call.shards.withHost(of: board) { $0.room.promise(item) }
    guard case .awaited(let promise) = state else { return try await answer(state, to: call) }

    return try await call.router.uploads.admit(promise.size, to: board) {
      // After the admission, so that a client that missed a refusal can ask again with no body.
      guard call.request.announcedLength ?? promise.size == promise.size else {
        throw wrongLength(of: promise)
      }
      do {
        return try await answer(receive(promise, for: item, call), to: call)
      } catch {
        await call.shards.ifOpen(board) { $0.update { $0.uploadBroke(item) } }
        throw error
      }
    }
  }

  static func thumbnail(_ call: Call) async throws -> Response {
    let item = ItemID(rawValue: call.parameters[1])
    let state = try await call.shards.withHost(of: call.board) { $0.room.promise(item) }
    guard case .awaited = state else { return try await answer(state, to: call) }
    let bytes = try await call.bytes(upTo: Limits.thumbnailBytes)
    guard MediaType(sniffingImage: bytes) != nil else {
      throw RouteError.malformed("A thumbnail must be a PNG, JPEG, GIF or WebP image.")
    }
    try await call.router.uploads.admit(bytes.count, to: call.board) {
      try await call.services.store.saveThumbnail(bytes, of: item, on: call.board)
    }
    return Response { $0.member("item", item) }
  }

  /// Streams the body to the disk and commits it. It stops as soon as the bytes are not wanted.
  private static func receive(_ promise: FilePromise, for item: ItemID, _ call: Call) async throws
    -> PromiseState
  {
    let store = call.services.store
    let file = try await store.receiveFile()
    defer { withExtendedLifetime(file) {} }
    while let chunk = try await call.request.nextChunk() {
      guard file.size + chunk.count <= promise.size else { throw wrongLength(of: promise) }
      try await file.append(chunk)
      let state = try await call.shards.withHost(of: call.board) { [size = file.size] host in
        host.update { $0.uploadProgressed(item, to: size, at: .now) }
        return host.room.promise(item)
      }
      guard case .awaited = state else { return state }
    }
    guard file.size == promise.size else { throw wrongLength(of: promise) }
    try call.authorizeAgain()

    // With its placeholder's id, a text can show an image before that has arrived.
    let isTaken = try await store.hasFile(item.rawValue, on: call.board)
    let attached = AttachedFile(
      id: isTaken ? file.id : item.rawValue, name: promise.name, mediaType: promise.mediaType,
      size: promise.size,
      hasThumbnail: try await store.hasThumbnail(of: item, on: call.board))
    let hash = try await finish(file, for: item, call)
    let upload = Upload(placeholder: item, file: attached, contentHash: hash)
    let outcome = try await call.shards.ask(call.board) { $0.fulfil(upload, from: $1, at: .now) }
    guard case .promise(let state) = outcome else { throw RouteError.notStored }
    return state
  }

  /// Passing a large file on to S3 can take longer than a silent placeholder is kept.
  private static func finish(_ file: IncomingFile, for item: ItemID, _ call: Call) async throws
    -> String
  {
    let pause = call.services.settings.hosting.room.placeholderTimeout / 3
    let renewing = Task { [shards = call.shards, board = call.board, size = file.size] in
      while (try? await Task.sleep(for: pause)) != nil {
        await shards.ifOpen(board) { $0.update { $0.uploadProgressed(item, to: size, at: .now) } }
      }
    }
    defer { renewing.cancel() }
    return try await file.finish()
  }

  private static func answer(_ state: PromiseState, to call: Call) async throws -> Response {
    guard state == .fulfilled else { throw cancelled }
    // Many clients read no answer until they have sent all of the body.
    var allowed = call.services.settings.hosting.room.fileLimit
    while allowed >= 0, let chunk = try await call.request.nextChunk() { allowed -= chunk.count }
    return Response { $0.member("item", call.parameters[1]) }
  }

  private static func wrongLength(of promise: FilePromise) -> RouteError {
    .malformed("The body must be exactly the \(promise.size) bytes that were promised.")
  }
}
