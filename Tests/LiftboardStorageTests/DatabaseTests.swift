import Testing

@testable import LiftboardStorage

/// What the rest of the store takes for granted, whichever database it has.
@Suite struct DatabaseTests {
  private let place: TestPlace
  private let database: Database

  init() throws {
    place = try TestPlace()
    database = try place.connect()
    try Schema.migrate(database)
  }

  private func names() throws -> [String] {
    try database.rows("SELECT name FROM settings ORDER BY name") { $0.text(0) }
  }

  @Test func textKeepsEveryByteAndSortsByThem() throws {
    let texts = [
      "", "\0", "\0\0", "\0\u{1}", "\u{1}", "\u{1}\u{1}", "\u{1}\u{2}", "\u{2}", "'?\\", "B", "_",
      "a", "a\0", "a\0b", "a\u{1}", "ab", "z", "é", "😀",
    ]
    let insert = BulkStatement(
      sqlite: "INSERT INTO settings VALUES (?, ?)",
      postgres: "INSERT INTO settings SELECT * FROM unnest(?, ?)")
    try database.send(insert, each: texts.enumerated().map { [.text($1), .int($0)] }.shuffled())
    #expect(try names() == texts)
    for (index, text) in texts.enumerated() {
      let found = try database.rows("SELECT value FROM settings WHERE name = ?", .text(text)) {
        $0.int(0)
      }
      #expect(found == [index])
    }
  }

  @Test func valuesComeBackAsTheyWent() throws {
    let bytes = Array(UInt8.min ... .max)
    let isSame = try database.first(
      "SELECT ?2, ?, ?1, '?', ?, ?, ?, -1", .int(.min), .int(.max), .blob(bytes), .int(nil),
      .text(""), .bool(true)
    ) { row in
      (row.int(0), row.bytes(1), row.int(2), row.text(3)) == (.max, bytes, .min, "?")
        && (row.optionalInt(4), row.optionalText(5), row.int(6), row.int(7)) == (nil, "", 1, -1)
    }
    #expect(isSame == true)
  }

  @Test func aLongScanCanAskOtherThingsAndStop() throws {
    try database.transaction {
      for number in 0..<2000 {
        try database.send("INSERT INTO settings VALUES (?, ?)", .text("\(number)"), .int(number))
      }
    }
    var seen: [Int] = []
    try database.scan("SELECT value FROM settings ORDER BY value") { row in
      if row.int(0).isMultiple(of: 500) {
        try database.scan("SELECT 1 FROM settings") { _ in false }
      }
      seen.append(row.int(0))
      return seen.count < 1500
    }
    #expect(seen == Array(0..<1500))
  }

  @Test func aFailedStatementUndoesItsTransactionAndQuotesNoText() throws {
    let error = #expect(throws: StorageError.self) {
      try database.transaction {
        for name in ["one", "Zanzibar", "Zanzibar", "two"] {
          try database.send("INSERT INTO settings VALUES (?, 0)", .text(name))
        }
      }
    }
    #expect(error?.kind == .other && error?.description.contains("Zanzibar") == false)
    try database.send("INSERT INTO settings VALUES ('three', 0)")
    #expect(try names() == ["three"])
  }

  @Test(.enabled(if: TestPlace.postgresURL != nil))
  func aTransactionDoesNotGoOnOverANewLink() throws {
    #expect(throws: StorageError.self) {
      try database.transaction {
        try database.run("INSERT INTO settings VALUES ('one', 0)")
        _ = try? database.run("SELECT pg_terminate_backend(pg_backend_pid())")
        try database.send("INSERT INTO settings VALUES ('two', 0)")
      }
    }
    #expect(try names() == [])
  }

  @Test(.enabled(if: TestPlace.postgresURL != nil))
  func aWriterThatStopsBetweenStatementsLosesItsLocks() throws {
    try database.send("INSERT INTO settings VALUES ('shared', 0)")
    let stopped = Database(try #require(place.postgres), as: .writer)
    #expect(throws: StorageError.self) {
      try stopped.transaction {
        try stopped.run("UPDATE settings SET value = value + 10")
        try database.run("UPDATE settings SET value = value + 1")
      }
    }
    #expect(try stopped.rows("SELECT value FROM settings") { $0.int(0) } == [1])
  }
}
