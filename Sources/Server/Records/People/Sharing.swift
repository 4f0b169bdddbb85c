import LiftboardCore

/// Who may open one board, apart from its named links.
package struct BoardAccess: Equatable, Sendable {
  package var keys: [Role: String]
  /// Whether the three keys work.
  package var hasLinks = true
  /// The role of everyone who is signed in, if the board is open to them.
  package var everyone: Role?
  /// By account.
  package var members: [String: Role] = [:]

  package init(keys: [Role: String]) { self.keys = keys }

  /// Whether anyone can manage the board.
  package var hasOwner: Bool { hasLinks || members.values.contains(.owner) }
}

/// A link that can be revoked by itself. Only the hash of its key is kept.
package struct NamedLink: Equatable, Sendable {
  package let id: String
  package let hash: String
  package let board: String
  package let name: String
  package let role: Role
  package let created: Int
  package var expires: Int?
  package var lastUsed: Int?
  /// The account that made it, itself or through an owner's link that it had made.
  package var creator: String?

  package init(id: String, hash: String, board: String, name: String, role: Role, created: Int) {
    self.id = id
    self.hash = hash
    self.board = board
    self.name = name
    self.role = role
    self.created = created
  }
}

/// One line of the record that a board's owners can read. It has no text of a card.
package struct AuditEntry: Equatable, Sendable {
  package enum Action: String, Sendable {
    case memberSet, memberRemoved, linkMade, linkRevoked, keyReplaced, linksOn, linksOff
    case openedToEveryone, closedToEveryone, personClaimed, exported, deletedForGood
    case webhookMade, webhookRemoved, webhookEnded
    case duplicated, pastOpened, pastClosed, pastErased
  }

  package var id = 0
  package let time: Int
  /// Who did it: an account's name, a link's, or a guest's own claim.
  package let name: String
  package let account: String?
  package let action: Action
  /// The member, the link, a webhook's host, the format of the export, or how many things were deleted.
  package var subject: String?
  package var role: Role?

  package init(_ action: Action, by name: String, account: String?, at time: Int) {
    self.action = action
    self.name = name
    self.account = account
    self.time = time
  }
}
