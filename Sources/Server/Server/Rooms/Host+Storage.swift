import LiftboardCoordinator
import LiftboardCore
import LiftboardRecords
import LiftboardStorage

/// When to store the whole board, so that loading it replays little of the log.
struct Checkpoints {
  private static let fewestEvents = 1000

  var lastSeq: Int
  var isUnderWay = false

  /// A checkpoint costs as much as the board is large, so a large board has them seldom. One
  /// follows each deletion too, since the last one still holds the deleted text.
  func isDue(for state: BoardState) -> Bool {
    !isUnderWay
      && (state.seq - lastSeq >= max(Self.fewestEvents, state.board.ids.count)
        || state.conflicts.lastDeletion > lastSeq)
  }
}

extension Host {
  func startStoring() {
    let (store, loop) = (shard.services.store, shard.loop)
    if let batch = room.takeBatch() {
      let eventCount = batch.records.count
      store.commit(batch, to: id) { result in
        loop.execute { self.committed(eventCount, result) }
      }
    }
    if let keys = room.takeRecall() {
      store.recall(keys, on: id) { result in loop.execute { self.recalled(result) } }
    }
  }

  private func recalled(_ result: Result<[OpKey: StoredResult], StorageError>) {
    switch result {
    case .success(let verdicts):
      room.recalled(verdicts, at: .now)
    case .failure(let error):
      report(error)
      room.recallFailed()
    }
    roomChanged()
  }

  private func committed(_ eventCount: Int, _ result: Result<Void, StorageError>) {
    guard !isClosed else { return }
    switch result {
    case .success:
      shard.tally.eventsCommitted += eventCount
      room.batchCommitted(at: .now)
      checkpointIfDue()
    case .failure(let error) where error.isConflict:
      return close(shard.services.store.keys(of: id) == nil ? .wrongKey : .notStored)
    case .failure(let error):
      report(error)
      room.batchFailed(at: .now)
    }
    roomChanged()
  }

  /// It waits a moment first, so that one checkpoint serves a run of deletions.
  func checkpointIfDue() {
    guard checkpoints.isDue(for: room.committed) else { return }
    checkpoints.isUnderWay = true
    shard.loop.schedule(at: .now + .seconds(1)) { [self] in
      guard !isClosed else { return }
      let (state, store) = (room.committed, shard.services.store)
      shard.loop.await { [id] in
        (try? await store.checkpoint(state, of: id)).map { state.seq }
      } then: { [self] seq in
        checkpoints.isUnderWay = false
        // One that failed is tried again after the next commit.
        guard let seq else { return }
        checkpoints.lastSeq = seq
        checkpointIfDue()
      }
    }
  }

  private func report(_ error: StorageError) {
    shard.tally.storageFailures += 1
    shard.services.log.error("could not store", ["board": id, "cause": error])
  }
}
