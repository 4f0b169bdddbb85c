import LiftboardCore
import LiftboardRecords

extension BoardRows {
  /// A viewer can export, so the same export again within this time adds no line.
  private static let repeatSeconds = 600

  func insert(_ entry: AuditEntry) throws {
    let isRepeat =
      try entry.action == .exported
      && audit(before: .max, limit: 20).contains {
        ($0.action, $0.name, $0.account, $0.subject) == (
          .exported, entry.name, entry.account, entry.subject
        )
          && entry.time - $0.time < Self.repeatSeconds
      }
    guard !isRepeat else { return }
    try database.send(
      database.either(
        sqlite: """
          INSERT INTO audit
          SELECT ?1, coalesce((SELECT max(id) FROM audit WHERE board = ?1), 0) + 1, ?, ?, ?, ?, ?, ?
          FROM boards WHERE id = ?1
          """,
        postgres: """
          INSERT INTO audit SELECT ?1, nextval('audit_id_seq'), ?, ?, ?, ?, ?, ?
          FROM boards WHERE id = ?1
          """), board, .int(entry.time), .text(entry.name), .text(entry.account),
      .text(entry.action.rawValue), .text(entry.subject), .text(entry.role?.rawValue))
  }

  func audit(before id: Int, limit: Int) throws -> [AuditEntry] {
    try database.rows(
      """
      SELECT id, time, name, account, action, subject, role FROM audit
      WHERE board = ? AND id < ? ORDER BY id DESC LIMIT ?
      """, board, .int(id), .int(limit)
    ) { row in
      guard let action = AuditEntry.Action(rawValue: row.text(4)) else {
        throw StorageError("its record has an unknown action")
      }
      var entry = AuditEntry(action, by: row.text(2), account: row.optionalText(3), at: row.int(1))
      (entry.id, entry.subject) = (row.int(0), row.optionalText(5))
      entry.role = row.optionalText(6).map(Role.init)
      return entry
    }
  }
}
