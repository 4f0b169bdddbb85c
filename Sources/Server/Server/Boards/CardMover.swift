import LiftboardCoordinator
import LiftboardCore
import LiftboardCrypto
import LiftboardRecords
import LiftboardStorage
import LiftboardSystem

/// Moves cards to another board: it copies them there, and then archives them here.
///
/// No transaction spans the two boards. Each step is an idempotent op on one of them, so any number
/// of attempts, on any server and after any crash, come to the same end.
struct CardMover: Sendable {
  let services: Services
  let shards: Shards
  let uploads: UploadAdmission
  let gateway: Gateway?

  private var store: Store { services.store }

  /// Returns the copy of each card that has moved.
  func move(_ transfer: Transfer) async throws -> [ItemID: ItemID] {
    // With two moves under way from one board, each could copy the same card.
    while case let stored = try await store.begin(transfer), stored.id != transfer.id {
      _ = try await finish(stored)
    }
    return try await finish(transfer).get()
  }

  /// Finishes the moves that a crash or a full disk cut short.
  func resume() async {
    let transfers = (try? await store.unfinishedTransfers()) ?? []
    // A board that this server has not heard of yet must not be taken for one that is gone.
    guard (try? await store.refreshAccess()) != nil else { return }
    for transfer in transfers {
      if await store.lease(on: transfer.source) != nil { _ = try? await finish(transfer) }
    }
  }

  /// If it throws, the intent stays stored. A failure in its result is final.
  private func finish(_ transfer: Transfer) async throws -> Result<[ItemID: ItemID], RouteError> {
    var outcome = Result<[ItemID: ItemID], RouteError>.failure(.notFound("That board is gone."))
    if [transfer.source, transfer.target].allSatisfy({ store.keys(of: $0) != nil }) {
      if let refusal = try await take(.copy, of: transfer) {
        outcome = .failure(refusal)
      } else {
        outcome = try await archive(transfer)
      }
    }
    try await store.end(transfer)
    return outcome
  }

  func takeHere(_ step: TargetStep, of transfer: Transfer) async throws -> RouteError? {
    guard step == .takeBack else { return try await copy(transfer) }
    let key = OpKey(transfer.id, of: transfer.sourceAuthor.peer)
    guard let result = try await store.result(of: key, on: transfer.source) else {
      throw RouteError.unavailable
    }
    _ = try await archive(
      result.staying.map(transfer.copyID), on: transfer.target, as: "back-\(transfer.id)",
      by: transfer.targetAuthor)
    return nil
  }

  /// Returns why the cards were not copied, if they were not.
  private func copy(_ transfer: Transfer) async throws -> RouteError? {
    let key = OpKey(transfer.id, of: transfer.targetAuthor.peer)
    if let earlier = try await store.result(of: key, on: transfer.target) { return earlier.error }
    do {
      let insertion = try await pack(transfer)
      let held = try await store.hold(
        insertion.files, of: transfer.source, thumbnailLimit: Insertion.extraBytesLimit)
      defer { withExtendedLifetime(held) {} }
      let parcel = Parcel(insertion, uploads: held.uploads)
      guard parcel.fileBytes > 0 else { return try await insert(parcel, for: transfer).error }
      return try await uploads.admit(parcel.fileBytes, to: transfer.target) {
        try await insert(parcel, for: transfer).error
      }
    } catch let error as RouteError where error.status != .unavailable {
      // Another attempt may have got further. The target board decides which of the two counts.
      return try await insert(Parcel(.nothing), for: transfer).status == .refused ? error : nil
    }
  }

  private func insert(_ parcel: Parcel, for transfer: Transfer) async throws -> OpResult {
    try await shards.result(on: transfer.target) {
      $0.insert(parcel, as: transfer.id, by: transfer.targetAuthor, from: $1)
    }
  }

  private func pack(_ transfer: Transfer) async throws -> Insertion {
    let source = try await shards.committedBoard(transfer.source)
    let destination = try await shards.withHost(of: transfer.target) { host in
      transfer.destination ?? host.room.committed.board.firstOpenList.map { Destination(in: $0) }
    }
    guard let destination else { throw RouteError.conflict("That board has no list for them.") }
    let (roots, commented) = try await offload { try source.leaving(transfer.items) }
    let reservation = await services.reserveMemory(Insertion.extraBytesLimit)
    guard let reservation else { throw RouteError.busy }
    defer { withExtendedLifetime(reservation) {} }
    let comments = try await comments(on: commented, of: transfer.source)
    return await offload {
      Insertion(
        [Insertion.Block(roots, to: destination)], from: source, comments: comments,
        naming: transfer.copyID)
    }
  }

  /// It stops once they are more than an insertion may have, which the target then refuses.
  private func comments(on cards: [ItemID], of board: String) async throws -> [Comment] {
    var (comments, bytes) = ([Comment](), 0)
    for card in cards {
      var (last, hasMore) = (Int.min, true)
      while hasMore, bytes <= Insertion.extraBytesLimit, comments.count <= Insertion.commentLimit {
        let page = try await store.comments(
          on: card, of: board, after: last, limit: Limits.pageEntries)
        comments += page.entries
        bytes += page.entries.reduce(0) { $0 + $1.text.utf8.count }
        (last, hasMore) = (page.entries.last?.id ?? last, page.hasMore)
      }
    }
    return comments
  }

  /// A card whose list has been locked since it was copied stays, and its copy is archived instead.
  private func archive(_ transfer: Transfer) async throws -> Result<[ItemID: ItemID], RouteError> {
    let result = try await archive(
      transfer.items, on: transfer.source, as: transfer.id, by: transfer.sourceAuthor)
    if !result.staying.isEmpty { _ = try await take(.takeBack, of: transfer) }
    if result.status == .refused, let refusal = result.refusals.first(where: { $0.reason != .gone })
    {
      return .failure(.conflict(refusal.message))
    }
    let moved = Set(transfer.items).subtracting(result.staying)
    return .success(Dictionary(uniqueKeysWithValues: moved.map { ($0, transfer.copyID(of: $0)) }))
  }

  private func archive(_ items: [ItemID], on board: String, as id: String, by author: Author)
    async throws -> OpResult
  {
    var drop = Drop(items.map { .move($0) }, to: Destination(in: .archive))
    drop.runsEffects = false
    let op = Op(id: id, .drop(drop))
    return try await shards.result(on: board) { $0.submit(op, by: author, as: .editor, from: $1) }
  }
}

extension Transfer {
  fileprivate func copyID(of item: ItemID) -> ItemID {
    ItemID(rawValue: String(Digest.sha256(Array("\(id) \(item)".utf8)).alphanumeric.prefix(16)))
  }
}

extension OpResult {
  /// The cards that could not be archived, and are still there.
  fileprivate var staying: [ItemID] { refusals.filter { $0.reason != .gone }.compactMap(\.item) }

  fileprivate var error: RouteError? {
    status == .refused ? .conflict(refusals.first?.message ?? "") : nil
  }
}

extension Board {
  fileprivate var firstOpenList: ItemID? {
    children(of: .board).first { self[$0].map { !$0.isLocked && !$0.isTemplate } ?? false }
  }

  /// Those of the cards that lie under none of the others, and all under them that have comments.
  /// Throws if one may not leave the board.
  fileprivate func leaving(_ cards: [ItemID]) throws -> (roots: [ItemID], commented: [ItemID]) {
    for card in cards {
      guard self[card]?.kind == .card, !isArchived(card) else {
        throw RouteError.conflict(
          "`\(card)` is not a card on the board. It may have been archived.")
      }
      if let list = lockedList(around: card) {
        throw RouteError.conflict("“\(self[list]?.title.shortened ?? "")” is locked.")
      }
    }
    let chosen = Set(cards)
    let roots = cards.filter { !ancestors(of: $0).contains(where: chosen.contains) }
    let all = roots.flatMap(subtree)
    guard !all.contains(where: { self[$0]?.kind == .placeholder }) else {
      throw RouteError.conflict("A file is still being uploaded to one of the cards.")
    }
    return (roots, all.filter { self[$0]?.commentCount ?? 0 > 0 })
  }
}
