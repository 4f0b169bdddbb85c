/// A statement for many sets of values. SQLite runs it once for each. PostgreSQL, where a statement
/// costs far more than a row, runs it once, with an array in the place of each value.
struct BulkStatement {
  let sqlite: StaticString
  let postgres: StaticString
}

extension Database {
  func send(_ statement: BulkStatement, each sets: [[Value]]) throws {
    for (sql, values) in runs(of: statement, for: sets) { try connection.send(sql, values) }
  }

  /// The rows come in any order.
  func visit(_ statement: BulkStatement, each sets: [[Value]], _ visit: (Row) throws -> Void) throws
  {
    for (sql, values) in runs(of: statement, for: sets) {
      try connection.run(sql, values) { row in
        try visit(row)
        return true
      }
    }
  }

  private func runs(of statement: BulkStatement, for sets: [[Value]]) -> [(StaticString, [Value])] {
    guard isPostgres, !sets.isEmpty else { return sets.map { (statement.sqlite, $0) } }
    return [(statement.postgres, Value.columns(of: sets))]
  }
}
