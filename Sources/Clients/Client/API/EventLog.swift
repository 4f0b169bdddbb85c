import LiftboardCore
import LiftboardHTTP
import LiftboardJSON
import LiftboardProtocol

/// An event from the board's log. It lacks the text of whatever has since been deleted for good.
public struct LoggedEvent: Equatable, Sendable {
  public let event: Event
  /// What follows the author's name, such as `moved “Write the copy” to “Done”`.
  public let text: String
}

extension LoggedEvent: JSONReadable {
  package init(json: JSON) throws(JSONError) {
    self.init(event: try Event(json: json), text: try JSONObject(json: json).required("text"))
  }
}

extension BoardAPI {
  /// The next page of events, oldest first and with no gaps. It is empty at the end of the log.
  ///
  /// - Parameters:
  ///   - seq: the last event that the caller has.
  ///   - history: that event's history. If the server has lost it, this throws `rejected`.
  public func events(after seq: Int, history: String? = nil) async throws(ClientError)
    -> [LoggedEvent]
  {
    let query = "after=\(seq)&limit=\(Limits.pageEntries)&history=\(history?.percentEncoded ?? "")"
    return try endpoint.decode(await request("GET", "/events?\(query)"), member: "events")
  }

  /// The board as it was after this event. A server that keeps no past gives the present one.
  public func snapshot(at seq: Int) async throws(ClientError) -> Board {
    try (endpoint.decode(await request("GET", "?at=\(seq)")) as Snapshot).board
  }

  /// The server's clock, in Unix time, if it tells it.
  package func serverTime() async throws(ClientError) -> Int? {
    let answer = try await endpoint.response(to: "GET", link.route + "/access", key: link.key)
    return answer.head.headers["Liftboard-Time"].flatMap { Int($0) }.map { $0 / 1000 }
  }
}
