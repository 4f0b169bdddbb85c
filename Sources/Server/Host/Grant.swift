import LiftboardCore

/// What a request or a socket has shown: a link, an account's credential, or both.
package struct Principal: Hashable, Sendable {
  package enum Link: Hashable, Sendable {
    /// One of the board's three keys.
    case key(String)
    /// A named link's id.
    case named(String)
  }

  package var link: Link?
  /// The id of a session or a token.
  package var credential: String?

  package init(link: Link? = nil, credential: String? = nil) {
    self.link = link
    self.credential = credential
  }
}

/// What a principal may do on one board, and who it is there. It is a class so that all who
/// came by one link can share one.
package final class Grant: Hashable, Sendable {
  /// How an account appears to others.
  package struct Identity: Hashable, Sendable {
    package let account: String
    package let name: String
    package let color: Int

    package init(account: String, name: String, color: Int) {
      self.account = account
      self.name = name
      self.color = color
    }
  }

  package let principal: Principal
  package let board: String
  package let role: Role
  /// Nil for a guest.
  package let identity: Identity?

  package init(to principal: Principal, on board: String, as role: Role, identity: Identity? = nil)
  {
    self.principal = principal
    self.board = board
    self.role = role
    self.identity = identity
  }

  package static func == (left: Grant, right: Grant) -> Bool {
    left.principal == right.principal && left.board == right.board && left.role == right.role
      && left.identity == right.identity
  }

  package func hash(into hasher: inout Hasher) { hasher.combine(principal) }

  /// An account has its own name, whatever its client says.
  package func author(_ peer: PeerID, claiming name: String) -> Author {
    Author(peer: peer, name: identity?.name ?? name, account: identity?.account)
  }
}
