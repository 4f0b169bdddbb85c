import LiftboardCoordinator
import LiftboardCore
import LiftboardJSON
import LiftboardProtocol

/// As a line of an archive has it.
extension LogEntry: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    guard let cause = Cause(rawValue: try object.required("cause")) else {
      throw JSONError("is unknown").inside("cause")
    }
    self.init(
      event: try object.required("event"), cause: cause, reversal: try object.required("reversal"))
  }

  package func write(to writer: inout JSONWriter) {
    writer.object {
      $0.member("cause", cause.rawValue)
      $0.member("event", event)
      $0.member("reversal", reversal)
    }
  }

  /// The entry as it may go to another server. It has no text of the items that `board` no longer
  /// has, since nothing there could erase that. It names no account, since those are this server's.
  func leaving(with board: Board) -> LogEntry {
    let event = Event(
      seq: event.seq, op: event.op, by: Author(peer: event.by.peer, name: event.by.name),
      at: event.at,
      changes: event.changes, comment: event.comment, editedComment: event.editedComment)
    let gone = (subjects + [writtenComment?.card].compactMap { $0 }).filter { !board.contains($0) }
    return LogEntry(event: event, cause: cause, reversal: reversal).forgetting(Set(gone))
  }
}

extension Store {
  /// The next slice of a board's log as lines of an archive, as far as `board` has come.
  package func archivedEvents(of id: String, leadingTo board: Board, after seq: Int)
    async throws(StorageError) -> (lines: [UInt8], count: Int)
  {
    let (records, erasure) = try await readers.read(board: id) { rows in
      (
        try rows.records(after: seq, limit: board.seq - seq, byteLimit: Limits.pageBytes),
        try rows.pendingErasure()
      )
    }
    guard records.first?.seq == seq + 1 else { return ([], 0) }
    return try await offloadStoring {
      let lines = try records.flatMap {
        try erasure.applied(to: $0.decoded()).leaving(with: board).encoded() + [UInt8(ascii: "\n")]
      }
      return (lines, records.count)
    }
  }
}
