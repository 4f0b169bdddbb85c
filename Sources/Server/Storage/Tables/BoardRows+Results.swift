import LiftboardCore
import LiftboardJSON
import LiftboardProtocol
import LiftboardRecords

extension BoardRows {
  func insert(_ verdict: StoredResult, for key: OpKey, at time: Int) throws {
    let result = verdict.result
    try database.run(
      "INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)", board,
      .text(key.peer.rawValue), .text(key.id), .text(result.status.rawValue), .int(result.seq),
      .bool(verdict.entry != nil),
      result.refusals.isEmpty ? .null : .json(result.refusals.encoded()), .int(time))
  }

  func verdicts(for keys: [OpKey]) throws -> [OpKey: StoredResult] {
    var verdicts: [OpKey: StoredResult] = [:]
    for key in keys {
      guard let (result, hasEvent) = try result(for: key) else { continue }
      verdicts[key] = StoredResult(result: result, entry: hasEvent ? try entry(result.seq) : nil)
    }
    return verdicts
  }

  private func result(for key: OpKey) throws -> (OpResult, hasEvent: Bool)? {
    try database.first(
      """
      SELECT status, seq, refusals, has_event FROM results WHERE board = ? AND peer = ? AND op = ?
      """, board, .text(key.peer.rawValue), .text(key.id)
    ) { row in
      let result = OpResult(
        id: key.id, status: try OpResult.Status(json: .string(row.text(0))), seq: row.int(1),
        refusals: row.isNull(2) ? [] : try [Refusal](decoding: row.bytes(2)))
      return (result, row.int(3) == 1)
    }
  }
}
