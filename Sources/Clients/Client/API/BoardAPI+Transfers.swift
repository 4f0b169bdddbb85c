import LiftboardCore
import LiftboardCrypto
import LiftboardJSON
import LiftboardProtocol

extension BoardAPI {
  /// Moves cards to another board of this server, with their comments, files, labels and people.
  /// It takes an editor on both. The originals go to the archive.
  ///
  /// - Returns: each card's id on the other board, by its id on this one.
  public func transfer(_ cards: [ItemID], to other: BoardLink, at destination: Destination? = nil)
    async throws(ClientError) -> [ItemID: ItemID]
  {
    // This also keeps the other board's key from going to a server that is not its own.
    guard other.server == link.server else {
      throw ClientError(.invalid, "Cards can move only to a board on the same server.")
    }
    let body = JSONWriter.object {
      $0.member("id", Secret.text(length: 16))
      $0.member("items", cards)
      $0.member("board", other.boardID)
      $0.member("to", ifPresent: destination)
      $0.member("key", other.key)
    }
    return try endpoint.decode(
      await request("POST", "/transfers", body: RequestBody(body), isRepeatable: true),
      member: "items")
  }
}
