import Dispatch
import LiftboardCrypto
import LiftboardSystem

/// PostgreSQL's record of a blob store that several servers share.
///
/// A store cannot refuse the late request of a server that was frozen, so nothing rests on time.
/// Three rules keep every committed file:
///
/// 1. A row of `files` needs a row of `blobs`, by a foreign key, and that is made only once the bytes
///    are durable under its name.
/// 2. Only a name with a tombstone is removed from the store. It gets one only if `blobs` does not
///    have it, and no pin can put it there.
/// 3. A name is never used again. Bytes that come back get a new one, so a late removal misses them.
///
/// A pin keeps an upload from failing by rule 1, and says what to clean up if its server dies.
final class BlobLedger: Sendable {
  struct Pin {
    let id = Secret.key()
    let hash: String
    /// What its server may have written.
    var name: String?
  }

  private static let pinSeconds = 30
  /// After this long, another server may try the same removal.
  private static let claimSeconds = 3

  /// A connection of its own, so that no board's commit waits for any of this.
  private let database: Database
  private let queue = DispatchQueue(label: "liftboard.blobs")

  init(at address: PostgresAddress) { database = Database(address, as: .writer) }

  func close() { queue.async { [database] in database.close() } }

  /// Returns the name to write under: the pin's own, unless these bytes have one already. Writing
  /// over those does no harm, and mends them if they were lost.
  func beginWriting(_ pin: Pin) async throws(StorageError) -> String {
    try await transaction(isDurable: true) { database in
      let known = try database.first(
        "SELECT name FROM blobs WHERE hash = ? FOR KEY SHARE", .text(pin.hash)
      ) { $0.text(0) }
      let name = known ?? pin.name ?? pin.hash
      try database.send(
        "INSERT INTO blob_pins VALUES (?, ?, ?, now() + make_interval(secs => ?))", .text(pin.id),
        .text(pin.hash), .text(name), .int(Self.pinSeconds))
      return name
    }
  }

  /// Lets files name the bytes, which are durable under the pin's own name or under an earlier one.
  func finishWriting(_ pin: Pin) async throws(StorageError) {
    try await transaction { database in
      try database.send(
        """
        INSERT INTO blobs SELECT hash, name FROM blob_pins WHERE id = ? AND name = ? FOR UPDATE
        ON CONFLICT DO NOTHING
        """, .text(pin.id), .text(pin.name))
      let isStored = try database.first("SELECT 1 FROM blobs WHERE hash = ?", .text(pin.hash)) {
        _ in true
      }
      guard isStored == true else {
        throw StorageError("an upload's pin expired while it was stored", kind: .filesUnavailable)
      }
    }
  }

  /// Pins blobs that are stored already.
  func add(_ pins: [Pin]) async throws(StorageError) {
    try await transaction { database in
      let hashes = Value.array(pins.map { .text($0.hash) })
      try database.send("SELECT 1 FROM blobs WHERE hash = ANY (?) FOR KEY SHARE", hashes)
      try database.send(
        """
        INSERT INTO blob_pins SELECT id, hash, NULL, now() + make_interval(secs => ?)
        FROM unnest(?, ?) AS pins (id, hash)
        """, .int(Self.pinSeconds), .array(pins.map { .text($0.id) }), hashes)
    }
  }

  /// One that has been swept stays gone.
  func renew(_ pins: [Pin]) async throws(StorageError) {
    try await transaction { database in
      try database.send(
        "UPDATE blob_pins SET expires = now() + make_interval(secs => ?) WHERE id = ANY (?)",
        .int(Self.pinSeconds), .array(pins.map { .text($0.id) }))
    }
  }

  /// One that has been swept is put back, since its server may have written after that.
  func end(_ pins: [Pin]) async throws(StorageError) {
    try await transaction { database in
      try database.send(
        """
        INSERT INTO blob_pins SELECT * FROM unnest(?, ?, ?)
        ON CONFLICT (id) DO UPDATE SET expires = now()
        """, .array(pins.map { .text($0.id) }), .array(pins.map { .text($0.hash) }),
        .array(pins.map { .text($0.name) }))
    }
  }

  /// Deletes one expired pin, and gives a tombstone to each name that is unused without it. Returns
  /// whether there was one. With one blob in a transaction, no two can wait for each other.
  func sweepPin() async throws(StorageError) -> Bool {
    try await transaction { database in
      let pin = try database.first(
        """
        DELETE FROM blob_pins WHERE id = (
          SELECT id FROM blob_pins WHERE expires <= now() ORDER BY expires LIMIT 1
          FOR UPDATE SKIP LOCKED)
        RETURNING hash, name
        """
      ) { (hash: Value.text($0.text(0)), name: Value.text($0.optionalText(1))) }
      guard let pin else { return false }
      // This waits for whoever is adding a file or a pin, so the next statement sees that.
      try database.send("SELECT 1 FROM blobs WHERE hash = ? FOR UPDATE", pin.hash)
      try database.send(
        """
        INSERT INTO blob_tombstones (name) SELECT ?2 WHERE ?2 IS NOT NULL
          AND NOT EXISTS (SELECT 1 FROM blobs WHERE hash = ?1 AND name = ?2)
        """, pin.hash, pin.name)
      try database.send(
        """
        WITH unused AS (
          DELETE FROM blobs WHERE hash = ?1 AND NOT EXISTS (SELECT 1 FROM files WHERE hash = ?1)
            AND NOT EXISTS (SELECT 1 FROM blob_pins WHERE hash = ?1 AND expires > now())
          RETURNING name)
        INSERT INTO blob_tombstones (name) SELECT name FROM unused
        """, pin.hash)
      return true
    }
  }

  /// This commit is durable, and so are all before it: no crash brings back what is then removed.
  func claimTombstones(upTo count: Int) async throws(StorageError) -> [(id: Int, name: String)] {
    try await transaction(isDurable: true) { database in
      try database.rows(
        """
        UPDATE blob_tombstones SET due = now() + make_interval(secs => ?) WHERE id = ANY (ARRAY(
          SELECT id FROM blob_tombstones WHERE due <= now() ORDER BY due LIMIT ?
          FOR UPDATE SKIP LOCKED))
        RETURNING id, name
        """, .int(Self.claimSeconds), .int(count)
      ) { ($0.int(0), $0.text(1)) }
    }
  }

  func deleteTombstones(_ ids: [Int]) async throws(StorageError) {
    guard !ids.isEmpty else { return }
    try await transaction {
      try $0.send("DELETE FROM blob_tombstones WHERE id = ANY (?)", .array(ids.map { .int($0) }))
    }
  }

  /// The expired pins and the tombstones of all servers.
  func backlog() async throws(StorageError) -> Int {
    try await transaction { database in
      try database.first(
        """
        SELECT (SELECT count(*) FROM blob_pins WHERE expires <= now())
          + (SELECT count(*) FROM blob_tombstones)
        """
      ) { $0.int(0) } ?? 0
    }
  }

  /// Most need not wait for the disk, since the durable commit that rests on them comes later.
  private func transaction<Result: Sendable>(
    isDurable: Bool = false, _ work: @escaping @Sendable (Database) throws -> Result
  ) async throws(StorageError) -> Result {
    try await offload(to: queue) { [database] () throws(StorageError) in
      try storing { try database.transaction(isDurable: isDurable) { try work(database) } }
    }
  }
}
