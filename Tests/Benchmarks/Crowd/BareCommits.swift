import CSQLite
import LiftboardJSON
import LiftboardSystem

/// How many drops a second SQLite can store and do nothing else: one row of the log for each, over
/// 100 boards, with the server's settings for durability.
func bareCommits(_ settings: JSONObject) throws -> JSON {
  let (group, seconds): (Int, Int) = (
    try settings.required("group"), try settings.required("seconds")
  )
  var (database, insert): (OpaquePointer?, OpaquePointer?)
  defer { sqlite3_close_v2(database) }
  func check(_ status: Int32) throws {
    guard status == SQLITE_OK || status == SQLITE_DONE else {
      throw SystemError(String(cString: sqlite3_errmsg(database)))
    }
  }
  func execute(_ sql: String) throws { try check(sqlite3_exec(database, sql, nil, nil, nil)) }

  try check(sqlite3_open(try settings.required("path", as: String.self), &database))
  try execute(
    """
    PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    CREATE TABLE events (board, seq, event, PRIMARY KEY (board, seq)) WITHOUT ROWID;
    """)
  let event = String(repeating: "x", count: 160)
  try check(
    sqlite3_prepare_v2(database, "INSERT INTO events VALUES (?, ?, '\(event)')", -1, &insert, nil))
  defer { sqlite3_finalize(insert) }

  var count: Int64 = 0
  let start = ContinuousClock.now
  while .now < start + .seconds(seconds) {
    try execute("BEGIN")
    for _ in 0..<group {
      sqlite3_bind_int64(insert, 1, count % 100)
      sqlite3_bind_int64(insert, 2, count / 100)
      try check(sqlite3_step(insert))
      sqlite3_reset(insert)
      count += 1
    }
    try execute("COMMIT")
  }
  return ["drops": .int(Int(count)), "seconds": .double(start.duration(to: .now) / .seconds(1))]
}
