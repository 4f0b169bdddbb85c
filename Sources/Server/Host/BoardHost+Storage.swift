import LiftboardCore
import LiftboardRecords

extension BoardHost {
  func startStoring() {
    if let batch = room.beginCommit() {
      let size = LogSize(
        events: batch.records.count, bytes: batch.records.reduce(0) { $0 + $1.encodedEvent.count })
      store.commit(batch) { [self] in commitFinished($0, adding: size) }
    }
    if let query = room.beginLookup() {
      store.lookUpResults(query) { [self] in lookupFinished($0) }
    }
  }

  func checkpointIfDue() {
    guard checkpoints.beginIfDue(for: room.board) else { return }
    store.saveCheckpoint(room.committed) { [weak self] in self?.checkpoints.finish() }
  }

  private func lookupFinished(_ outcome: Result<[OpKey: StoredResult], StoreFailure>) {
    guard !isClosed else { return }
    switch outcome {
    case .success(let results):
      let now = clock.now
      room.lookupFinished(results, at: now)
      if clock.uptime - now.uptime >= Self.longStep { pause() }
    case .failure:
      context.counters.storageFailures += 1
      room.lookupFailed()
    }
    roomChanged()
  }

  private func commitFinished(_ outcome: Result<Void, StoreFailure>, adding size: LogSize) {
    guard !isClosed else { return }
    switch outcome {
    case .success:
      context.counters.eventsCommitted += size.events
      room.commitFinished(at: clock.now)
      checkpoints.add(size)
      checkpointIfDue()
      if size.bytes >= Self.largeStepBytes { pause() }
    case .failure(.unavailable):
      context.counters.storageFailures += 1
      room.commitFailed(at: clock.now)
    case .failure(.conflict):
      close(.notStored)
    case .failure(.boardDeleted):
      close(.wrongKey)
    }
    roomChanged()
  }
}
