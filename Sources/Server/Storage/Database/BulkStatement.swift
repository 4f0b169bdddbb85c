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

  /// Whether each set changed a row. For PostgreSQL the statement returns their places, from 1. For
  /// SQLite it returns nothing, since `RETURNING` makes a temporary table each time.
  func update(_ statement: BulkStatement, each sets: [[Value]]) throws -> [Bool] {
    guard isPostgres else {
      return try sets.map { try connection.run(statement.sqlite, $0) { _ in true } > 0 }
    }
    var isChanged = [Bool](repeating: false, count: sets.count)
    try visit(statement, each: sets) { isChanged[$0.int(0) - 1] = true }
    return isChanged
  }

  private func runs(of statement: BulkStatement, for sets: [[Value]]) -> [(StaticString, [Value])] {
    guard isPostgres, !sets.isEmpty else { return sets.map { (statement.sqlite, $0) } }
    return [(statement.postgres, Value.columns(of: sets))]
  }
}
