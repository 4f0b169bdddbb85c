import LiftboardCoordinator
import LiftboardCore
import LiftboardCrypto
import LiftboardInterchange
import LiftboardJSON
import LiftboardProtocol
import LiftboardRecords
import LiftboardStorage
import LiftboardSystem
import LiftboardTransport

extension ImportRoutes {
  /// Adds a file's lists and cards to a board as one op, which its client can undo.
  static func importCards(_ call: Call) async throws -> Response {
    let id = call.text("id") ?? Secret.text(length: 12)
    guard id.utf8.count <= Limits.tokenBytes else {
      throw RouteError.malformed("`id` is too long.")
    }
    let grant = try call.grant
    let name =
      try call.text("by").map { try PersonName(json: .string($0)).text } ?? PersonName.guest
    let peer = call.services.accessControl.peer(of: call.clientSecret, with: grant)
    let author = grant.author(peer, claiming: name)

    return try await reading(call, as: Import.init(_:options:at:)) { imported in
      let size = try checkFiles(of: imported.contents, for: call)
      let target = try await call.shards.withHost(of: call.board) { $0.room.committed.board }
      let (contents, insertion) = await offload {
        let contents = imported.contents.renamingFiles { Secret.key() }
        let blocks = contents.placement(on: target).map {
          Insertion.Block($0.items, to: Destination(in: $0.container))
        }
        let insertion = Insertion(blocks, from: contents.board, comments: contents.comments) { _ in
          ItemID(rawValue: Secret.text(length: 12))
        }
        return (contents, insertion)
      }
      guard !insertion.ids.isEmpty else {
        throw RouteError.conflict("The file has nothing to add to this board.")
      }

      let insert = { try await land(insertion, with: contents.files, as: id, by: author, call) }
      let result =
        size > 0
        ? try await call.router.uploads.admit(size, to: call.board, while: insert)
        : try await insert()
      if let refusal = result.refusals.first {
        let advice =
          refusal.reason == .tooLarge ? " Split the file, or import it as a new board." : ""
        throw RouteError.conflict(refusal.message + advice)
      }
      return Response {
        $0.member("id", id)
        $0.member("seq", result.seq)
        $0.member("report", imported.report)
      }
    }
  }

  private static func land(
    _ insertion: Insertion, with files: [String: BoardContents.File], as id: String,
    by author: Author, _ call: Call
  ) async throws -> OpResult {
    let stored = try await call.services.store.store(insertion.files, from: files)
    defer { withExtendedLifetime(stored) {} }
    try call.authorizeAgain()
    let parcel = Parcel(insertion, uploads: stored.map(\.upload))
    // An op is known again by its id and its client together.
    let isRepeatable = call.text("id") != nil && call.clientSecret != nil
    return try await call.shards.result(on: call.board, isRepeatable: isRepeatable) {
      $0.insert(parcel, as: id, by: author, from: $1)
    }
  }
}

extension Call {
  fileprivate var clientSecret: String? { request.head.headers["Liftboard-Client"] }
}
