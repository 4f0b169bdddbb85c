extension BoardRows {
  func part(_ number: Int, ofDocument document: Int) throws -> [UInt8] {
    let bytes = try database.first(
      "SELECT bytes FROM document_parts WHERE document = ? AND number = ?", .int(document),
      .int(number)
    ) { $0.bytes(0) }
    guard let bytes else { throw StorageError("a document lacks its part \(number)") }
    return bytes
  }

  func parts(ofDocument document: Int) throws -> [[UInt8]] {
    try database.rows(
      "SELECT bytes FROM document_parts WHERE document = ? ORDER BY number", .int(document)
    ) { $0.bytes(0) }
  }

  func save(_ bytes: [UInt8], asPart number: Int, ofDocument document: Int) throws {
    try database.send(
      """
      INSERT INTO document_parts VALUES (?, ?, ?)
      ON CONFLICT (document, number) DO UPDATE SET bytes = ?3
      """, .int(document), .int(number),
      .blob(bytes))
  }

  func setDocument(_ document: Int, isLive: Bool) throws {
    try database.send(
      "INSERT INTO documents VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE SET is_live = ?3",
      .int(document), board, .bool(isLive))
  }

  func documents(includingLive: Bool) throws -> [Int] {
    try database.rows(
      "SELECT id FROM documents WHERE board = ? AND is_live <= ?", board, .bool(includingLive)
    ) { $0.int(0) }
  }
}

extension SlicedWrites {
  /// Writes a document that is not live yet, and returns its id.
  func insertDocument(partCount: Int, part: (Int) -> [UInt8]) throws -> Int {
    // Random, so that nobody has to ask the writer for it.
    let document = Int.random(in: 1 ... .max)
    try add { try $0.setDocument(document, isLive: false) }
    for number in 0..<partCount {
      let bytes = part(number)
      try add(bytes: bytes.count) { try $0.save(bytes, asPart: number, ofDocument: document) }
    }
    return document
  }

  func deleteDocuments(includingLive: Bool, reading rows: BoardRows) throws {
    try flush()
    for document in try rows.documents(includingLive: includingLive) {
      let parts = try rows.database.rows(
        "SELECT number, length(bytes) FROM document_parts WHERE document = ?", .int(document)
      ) { (number: $0.int(0), size: $0.int(1)) }
      for (number, size) in parts {
        try add(bytes: size) {
          try $0.database.send(
            "DELETE FROM document_parts WHERE document = ? AND number = ?", .int(document),
            .int(number))
        }
      }
      try add { try $0.database.send("DELETE FROM documents WHERE id = ?", .int(document)) }
    }
    try flush()
  }
}
