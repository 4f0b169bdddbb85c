import CPostgres
import Glibc

/// One socket to PostgreSQL, through libpq. No call waits for ever, and after one has thrown the
/// link is of no more use.
final class PostgresLink {
  struct Statement {
    let sql: String
    var values: [Value] = []
  }

  /// The URL can change these.
  private static let defaults = [
    "connect_timeout": "5", "keepalives_idle": "30", "fallback_application_name": "liftboard",
  ]

  private let handle: OpaquePointer?
  private let patience: Duration

  /// `patience` is how long the database may be silent while an answer is due.
  init(to address: PostgresAddress, patience: Duration) throws(StorageError) {
    var options = Self.defaults.merging(address.options) { $1 }
    options["client_encoding"] = "UTF8"
    let keywords = options.map { UnsafePointer(strdup($0.key)) } + [nil]
    let values = options.map { UnsafePointer(strdup($0.value)) } + [nil]
    defer { for text in keywords + values { free(UnsafeMutablePointer(mutating: text)) } }
    handle = PQconnectdbParams(keywords, values, 0)
    self.patience = patience
    try require(PQstatus(handle) == CONNECTION_OK && PQsetnonblocking(handle, 1) == 0)
    // libpq would print them.
    PQsetNoticeProcessor(handle, { _, _ in }, nil)
  }

  deinit { PQfinish(handle) }

  /// False if the database has hung up since the last answer, as it does when it restarts.
  var isOpen: Bool {
    while isReady(for: POLLIN, within: 0) {
      guard PQconsumeInput(handle) == 1 else { return false }
    }
    return PQstatus(handle) == CONNECTION_OK
  }

  /// Runs the statements in one round trip. After one has failed, the rest are skipped.
  func exchange(_ statements: [Statement]) throws(StorageError) -> [PostgresResult] {
    // All are encoded first, so that the database does not wait between two of them.
    let parameters = statements.map { PostgresParameters($0.values) }
    try require(PQenterPipelineMode(handle) == 1)
    for (statement, parameters) in zip(statements, parameters) {
      try require(parameters.send(with: statement.sql, on: handle))
    }
    try require(PQpipelineSync(handle) == 1)
    var results: [PostgresResult] = []
    while true {
      guard let result = try nextResult() else { continue }
      if result.endsPipeline { break }
      results.append(result)
    }
    try require(PQexitPipelineMode(handle) == 1)
    return results
  }

  /// Runs several statements that take no values.
  func exchange(script: String) throws(StorageError) -> [PostgresResult] {
    try require(PQsendQuery(handle, script) == 1)
    var results: [PostgresResult] = []
    while let result = try nextResult() { results.append(result) }
    return results
  }

  /// Nil comes after each statement's results.
  private func nextResult() throws(StorageError) -> PostgresResult? {
    var deadline = ContinuousClock.now + patience
    while PQisBusy(handle) == 1 {
      let unsent = PQflush(handle)
      try require(unsent >= 0)
      // Flushing reads too, and TLS can hold bytes that `poll` does not see, so no wait is long.
      guard PQisBusy(handle) == 1 else { break }
      if isReady(for: unsent == 0 ? POLLIN : POLLIN | POLLOUT, within: 100) {
        deadline = .now + patience
      } else if deadline < .now {
        throw StorageError("the database does not answer", kind: .unavailable)
      }
      try require(PQconsumeInput(handle) == 1)
    }
    let result = PQgetResult(handle).map(PostgresResult.init)
    if let error = result?.error, error.kind == .unavailable { throw error }
    try require(PQstatus(handle) == CONNECTION_OK)
    return result
  }

  private func isReady(for events: Int32, within milliseconds: Int32) -> Bool {
    var socket = pollfd(fd: PQsocket(handle), events: Int16(events), revents: 0)
    return poll(&socket, 1, milliseconds) > 0
  }

  private func require(_ isWell: Bool) throws(StorageError) {
    guard !isWell else { return }
    let cause = String(cString: PQerrorMessage(handle)).prefix { $0 != "\n" }
    throw StorageError(
      cause.split(separator: " ").joined(separator: " "), kind: .unavailable)
  }
}
