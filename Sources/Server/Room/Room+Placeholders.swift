import LiftboardCoordinator
import LiftboardCore
import LiftboardRecords

/// Where an upload stands, by its placeholder's id.
package enum PromiseState: Equatable, Sendable {
  case awaited(FilePromise)
  case fulfilled
  /// Cancelled, expired, or never made.
  case unknown
}

extension Room {
  package func promise(_ item: ItemID) -> PromiseState { committed.promise(item) }

  /// Bytes have arrived, which renews the placeholder's lease and is shown to everyone.
  package mutating func uploadProgressed(_ item: ItemID, to bytes: Int, at now: Moment) {
    guard leases.holds(item) else { return }
    leases.renew(item, at: now)
    stage.show(progress: bytes, of: item)
  }

  /// The upload broke off, and another must start from the beginning.
  package mutating func uploadBroke(_ item: ItemID) { stage.show(progress: nil, of: item) }

  /// All the bytes are on disk.
  package mutating func fulfil(_ upload: Upload, from caller: Caller, at now: Moment) {
    journal.fulfil(upload, at: now.timestamp)
    let state = journal.speculative.promise(upload.placeholder)
    journal.owe(Answer(to: caller, .promise(state)), drop: nil)
    settleWhatNeedsNoCommit()
  }

  /// The uptime at which to call ``expirePlaceholders(at:)``.
  package var nextExpiry: Duration? { leases.nextExpiry(sparing: stage.isSeated) }

  package mutating func expirePlaceholders(at now: Moment) {
    for item in leases.expired(at: now, sparing: stage.isSeated) {
      journal.abandon(item, at: now.timestamp)
      // The lease goes with the commit. If that fails, this is when to try again.
      leases.renew(item, at: now)
    }
  }
}

extension BoardState {
  fileprivate func promise(_ id: ItemID) -> PromiseState {
    if conflicts.uploads[id] != nil { return .fulfilled }
    guard let item = board[id], item.kind == .placeholder else { return .unknown }
    return .awaited(
      FilePromise(name: item.title, mediaType: item.mediaType ?? .unknown, size: item.size ?? 0))
  }
}
