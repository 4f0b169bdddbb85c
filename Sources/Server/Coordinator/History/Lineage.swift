/// A run of a board's events that one host added between loading the board and unloading it.
package struct Epoch: Equatable, Sendable {
  /// Random, so that two copies of a database never make the same one.
  package let id: String
  package let firstSeq: Int

  package init(id: String, firstSeq: Int) {
    self.id = id
    self.firstSeq = firstSeq
  }
}

/// A board's epochs. They tell whether a client's `seq` still means what it did when the client got
/// it, which it may not after older data has been put back.
///
/// An epoch is stored with its first event, so loading a board writes nothing. A client can then
/// name an epoch that was never stored. For that case a `history` also says where its epoch began:
/// it is `ID.SEQ.PREVIOUS`.
package struct Lineage: Sendable {
  /// The epoch that new events belong to.
  package let epoch: Epoch
  /// What clients call it.
  package let history: String
  private let lastSeqs: [String: Int]

  /// - Parameters:
  ///   - stored: the earlier epochs, oldest first.
  ///   - seq: the board's `seq` as it was loaded.
  ///   - newID: the id of the epoch that begins now. It has no dot.
  package init(_ stored: [Epoch], seq: Int, newID: String) {
    epoch = Epoch(id: newID, firstSeq: seq + 1)
    history = "\(newID).\(seq).\(stored.last?.id ?? "")"
    let all = stored + [epoch]
    let ends = all.dropFirst().map { $0.firstSeq - 1 } + [.max]
    lastSeqs = Dictionary(zip(all.map(\.id), ends), uniquingKeysWith: max)
  }

  /// Whether the events of `history` up to `seq` are this board's. `seq` may lie in the future.
  package func contains(_ seq: Int, of history: String) -> Bool {
    if history == self.history { return true }
    let parts = history.split(separator: ".", omittingEmptySubsequences: false).map(String.init)
    if let lastSeq = parts.first.flatMap({ lastSeqs[$0] }) { return seq <= lastSeq }
    guard parts.count == 3, let start = Int(parts[1]), seq <= start else { return false }
    return seq <= lastSeqs[parts[2]] ?? 0
  }
}
