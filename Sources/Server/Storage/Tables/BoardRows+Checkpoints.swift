import LiftboardCore

extension BoardRows {
  struct Checkpoint {
    let seq: Int
    let document: Int
    let partCount: Int
    let bytes: Int
  }

  /// Oldest first.
  func checkpoints() throws -> [Checkpoint] {
    try database.rows(
      "SELECT seq, document, parts, bytes FROM checkpoints WHERE board = ? ORDER BY seq", board
    ) { Checkpoint(seq: $0.int(0), document: $0.int(1), partCount: $0.int(2), bytes: $0.int(3)) }
  }

  func parts(of checkpoint: Checkpoint) throws -> [[UInt8]] {
    let parts = try parts(ofDocument: checkpoint.document)
    guard parts.count == checkpoint.partCount else {
      throw StorageError("its checkpoint at event \(checkpoint.seq) lacks a part")
    }
    return parts
  }

  /// Keeps the first and the latest, and lets those between take half as much room as the log.
  /// The newest of them go first, so one stays only once the log has grown by twice its size, and
  /// they come out evenly spaced.
  func thinCheckpoints() throws {
    let logBytes = try database.first("SELECT log_bytes FROM boards WHERE id = ?", board) {
      $0.int(0)
    }
    // A board that is still being restored has no row yet, and its log has no known size.
    guard let logBytes else { return }
    var between = try checkpoints().dropFirst().dropLast()
    var excess = between.reduce(0) { $0 + $1.bytes } - logBytes / 2
    while excess > 0, let checkpoint = between.popLast() {
      excess -= checkpoint.bytes
      try delete(checkpoint)
    }
  }

  func deleteCheckpoints(before seq: Int) throws {
    for checkpoint in try checkpoints() where checkpoint.seq < seq { try delete(checkpoint) }
  }

  func delete(_ checkpoint: Checkpoint) throws {
    try database.send(
      "DELETE FROM checkpoints WHERE board = ? AND seq = ?", board, .int(checkpoint.seq))
    try setDocument(checkpoint.document, isLive: false)
  }
}

extension SlicedWrites {
  func insertCheckpoint(_ encoder: CheckpointEncoder, asFirst: Bool = false) throws {
    try insertCheckpoint(
      at: encoder.state.seq, partCount: encoder.partCount, asFirst: asFirst, part: encoder.part)
  }

  /// With `asFirst`, it takes the place of all earlier ones.
  func insertCheckpoint(at seq: Int, partCount: Int, asFirst: Bool = false, part: (Int) -> [UInt8])
    throws
  {
    var size = 0
    let document = try insertDocument(partCount: partCount) { number in
      let bytes = part(number)
      size += bytes.count
      return bytes
    }
    try add { [size] rows in
      try rows.database.send(
        "INSERT INTO checkpoints VALUES (?, ?, ?, ?, ?)", rows.board, .int(seq), .int(document),
        .int(partCount), .int(size))
      try rows.setDocument(document, isLive: true)
      if asFirst { try rows.deleteCheckpoints(before: seq) }
      try rows.thinCheckpoints()
    }
  }

  func eraseFromCheckpoints(_ items: Set<ItemID>, before seq: Int, reading rows: BoardRows) throws {
    guard !items.isEmpty else { return }
    for checkpoint in try rows.checkpoints() where checkpoint.seq < seq {
      for number in Set(items.map { CheckpointPart.number(of: $0, among: checkpoint.partCount) }) {
        let old = try rows.part(number, ofDocument: checkpoint.document)
        guard let new = try CheckpointPart.erasing(items, from: old) else { continue }
        try add(bytes: old.count + new.count) {
          try $0.save(new, asPart: number, ofDocument: checkpoint.document)
        }
      }
    }
  }
}
