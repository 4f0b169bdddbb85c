/// Ends the transactions of servers that have frozen, or been cut off, in the middle of sending.
///
/// PostgreSQL times out a session that is idle between statements, but not one that has had part of
/// a round trip, and that one would keep its locks for as long as its socket stays open.
enum StallWatch {
  private static let interval = Duration.seconds(1)

  /// Runs until it is cancelled.
  static func run(on readers: ReaderPool) async {
    let limit = Int(PostgresConnection.Role.writer.idleTime.components.seconds)
    while (try? await Task.sleep(for: interval)) != nil {
      _ = try? await readers.read { database in
        try database.send(
          """
          SELECT pg_terminate_backend(pid) FROM pg_stat_activity
          WHERE datname = current_database() AND usename = current_user
            AND application_name = current_setting('application_name')
            AND backend_xid IS NOT NULL AND state = 'active' AND wait_event_type = 'Client'
            AND state_change < clock_timestamp() - make_interval(secs => ?)
          """, .int(limit))
      }
    }
  }
}
