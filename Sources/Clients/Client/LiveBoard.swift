import LiftboardCore
import LiftboardProtocol

/// All that a client knows at one moment.
public struct LiveBoard: Sendable {
  /// The board to show: the confirmed one, with this client's pending ops laid over it.
  public let board: Board
  /// The board as the server has committed it.
  public let confirmed: Board
  /// Where `confirmed` stands in the board's history. Pass it as an op's `base`.
  public let position: Position
  /// The ids of the ops that have no answer yet, oldest first.
  public let pendingOps: [String]
  /// The items that pending ops have changed.
  public let pendingItems: Set<ItemID>
  public let presence: Presence
  /// How others know this client.
  public let peer: PeerID
  public let role: Role
  public let status: ConnectionStatus
  let welcome: Welcome

  /// The later additions to the protocol that this server has.
  public var features: Set<Feature> { Set(welcome.serverFeatures.map(Feature.init(rawValue:))) }
}
