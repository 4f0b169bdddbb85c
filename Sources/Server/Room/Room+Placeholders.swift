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
    tracker.show(progress: bytes, of: item)
  }

  /// The upload broke off, and another must start from the beginning.
  package mutating func uploadBroke(_ item: ItemID) { tracker.show(progress: nil, of: item) }

  /// All the bytes are on disk.
  package mutating func fulfil(_ upload: Upload, from requester: Requester, at now: Moment) {
    pipeline.fulfil(upload, at: now.timestamp)
    let state = pipeline.speculative.promise(upload.placeholder)
    pipeline.answerAfterCommit(Answer(to: requester, .promise(state)), drop: nil)
    releaseAnswersNeedingNoCommit()
  }

  /// The uptime at which to call ``expirePlaceholders(at:)``.
  package var nextExpiry: Duration? { pipeline.isFull ? nil : leases.nextCheck }

  package mutating func expirePlaceholders(at now: Moment) {
    for item in leases.takeExpired(at: now, sparing: tracker.isConnected) {
      pipeline.abandon(item, at: now.timestamp)
      // The lease ends with the commit. If that fails, this is when to try again.
      leases.renew(item, at: now)
    }
  }

  /// Begins a lease for each placeholder that the batch made, and ends those of the ones that went.
  mutating func updateLeases(after batch: Batch, at now: Moment) {
    let promisers = committed.conflicts.promisers
    guard !promisers.isEmpty || !leases.isEmpty else { return }
    for record in batch.records {
      for item in record.removed { leases.end(item) }
      for case .put(let item, _) in record.entry.event.changes {
        if let promiser = promisers[item] {
          leases.begin(item, for: promiser.peer, at: now)
        } else {
          leases.end(item)
        }
      }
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
