import LiftboardCore

extension BoardClient {
  /// Drops a placeholder for the file, and sends its bytes. In a list the file becomes a card, and
  /// in a card an attachment.
  ///
  /// A broken upload starts again once the server is back. If it fails for good, or the task is
  /// cancelled, the placeholder is taken away.
  ///
  /// - Parameters:
  ///   - file: what to send.
  ///   - destination: where the placeholder lands.
  ///   - progress: is told how many bytes have been sent.
  /// - Returns: the drop's result. If that was refused, no bytes were sent.
  @discardableResult
  public func upload(
    _ file: OutgoingFile, to destination: Destination, progress: (@Sendable (Int) -> Void)? = nil
  ) async throws(ClientError) -> OpResult {
    try await fulfil(drop([file.dropItem], at: destination), with: file, progress: progress)
  }

  /// Sends the bytes of a file whose ``OutgoingFile/dropItem`` was dropped, alone or with others.
  @discardableResult
  public func fulfil(
    _ drop: Receipt, with file: OutgoingFile, progress: (@Sendable (Int) -> Void)? = nil
  ) async throws(ClientError) -> OpResult {
    do {
      let result = try await drop.result
      let isRefused = result.refusals.contains { $0.item == file.id }
      if !isRefused { try await put(file, progress: progress) }
      return result
    } catch {
      // The server keeps a placeholder for as long as its client is connected.
      delete([file.id])
      throw error
    }
  }

  /// Sends the bytes for a placeholder that is on the board.
  package func put(_ file: OutgoingFile, progress: (@Sendable (Int) -> Void)?)
    async throws(ClientError)
  {
    var backoff = Backoff()
    let observers = HTTPExchange.Observers(
      sent: progress,
      confirmed: { [session] in session.withSession { $0.replica.presence.progress[file.id] ?? 0 } }
    )
    for triesLeft in (0..<Self.uploadTries).reversed() {
      try await waitUntilLive()
      do {
        try await api.request(
          "PUT", "/placeholders/\(file.id)", body: file.body, observers: observers)
        return
      } catch {
        guard error.kind == .unreachable, triesLeft > 0 else { throw error }
      }
      do { try await Task.sleep(for: backoff.nextDelay()) } catch { throw .cancelled }
    }
  }

  /// Time spent offline does not count as a try.
  private static let uploadTries = 6
}
