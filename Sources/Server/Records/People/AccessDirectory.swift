import LiftboardCore

/// One change to who may do what. The store makes it on the disk, and then in memory.
package enum AccessChange: Sendable {
  case saveAccount(Account)
  /// Its credentials, links and memberships must be removed before it.
  case removeAccount(String)
  case saveCredential(Credential)
  case removeCredential(String)
  case saveLink(NamedLink)
  case removeLink(String)
  /// All of it but its members.
  case saveBoard(String, BoardAccess)
  /// With its links, webhooks and feeds.
  case removeBoard(String)
  case setMember(board: String, account: String, Role?)
  case setAccountsMakeBoards(Bool)
  /// `cursor` is the event after which it is to go on.
  case saveWebhook(Webhook, cursor: Int?)
  case removeWebhook(Webhook)
  case saveFeed(Feed)
  case removeFeed(Feed)
  case audit(board: String, AuditEntry)
}

/// Everything that it takes to check a credential. It is all in memory, so that a loop can.
package struct AccessDirectory: Sendable {
  package private(set) var accounts: [String: Account] = [:]
  package private(set) var credentials: [String: Credential] = [:]
  package private(set) var links: [String: NamedLink] = [:]
  package private(set) var boards: [String: BoardAccess] = [:]
  /// By board, and then by id.
  package private(set) var webhooks: [String: [String: Webhook]] = [:]
  /// By hash.
  package private(set) var feeds: [String: Feed] = [:]
  package private(set) var accountsMakeBoards = true
  private var idsByHandle: [String: String] = [:]
  /// Of credentials and of links.
  private var idsByHash: [String: String] = [:]

  package init() {}

  package func account(withHandle handle: String) -> Account? {
    idsByHandle[handle].flatMap { accounts[$0] }
  }

  package func credential(withHash hash: String) -> Credential? {
    idsByHash[hash].flatMap { credentials[$0] }
  }

  package func link(withHash hash: String) -> NamedLink? { idsByHash[hash].flatMap { links[$0] } }

  /// Nil unless the credential is still good, and its account enabled.
  package func account(withCredential id: String, at now: Int) -> Account? {
    guard let credential = credentials[id], !credential.hasExpired(at: now),
      let account = accounts[credential.account], !account.isDisabled
    else { return nil }
    return account
  }

  /// A link stops working while the account that made it is disabled.
  package func role(ofLink id: String, on board: String, at now: Int) -> Role? {
    guard let link = links[id], link.board == board, now < link.expires ?? .max,
      link.creator.map({ accounts[$0]?.isDisabled == false }) ?? true
    else { return nil }
    return link.role
  }

  package func role(ofAccount id: String, on board: String) -> Role? {
    guard accounts[id]?.isDisabled == false, let access = boards[board] else { return nil }
    return Role.greatest(access.members[id], access.everyone)
  }

  /// The boards that an account may see, with its role on each.
  package func boards(of account: String) -> [String: Role] {
    guard accounts[account]?.isDisabled == false else { return [:] }
    return boards.compactMapValues { Role.greatest($0.members[account], $0.everyone) }
  }

  package mutating func apply(_ change: AccessChange) {
    switch change {
    case .saveAccount(let account):
      (accounts[account.id], idsByHandle[account.handle]) = (account, account.id)
    case .removeAccount(let id):
      if let account = accounts.removeValue(forKey: id) { idsByHandle[account.handle] = nil }
    case .saveCredential(let credential):
      (credentials[credential.id], idsByHash[credential.hash]) = (credential, credential.id)
    case .removeCredential(let id):
      if let credential = credentials.removeValue(forKey: id) { idsByHash[credential.hash] = nil }
    case .saveLink(let link):
      (links[link.id], idsByHash[link.hash]) = (link, link.id)
    case .removeLink(let id):
      if let link = links.removeValue(forKey: id) { idsByHash[link.hash] = nil }
    case .saveBoard(let id, var access):
      access.members = boards[id]?.members ?? [:]
      boards[id] = access
    case .removeBoard(let id):
      (boards[id], webhooks[id]) = (nil, nil)
      feeds = feeds.filter { $0.value.board != id }
      for link in links.values where link.board == id { apply(.removeLink(link.id)) }
    case .setMember(let board, let account, let role):
      boards[board]?.members[account] = role
    case .setAccountsMakeBoards(let isAllowed):
      accountsMakeBoards = isAllowed
    case .saveWebhook(let webhook, _):
      webhooks[webhook.board, default: [:]][webhook.id] = webhook
    case .removeWebhook(let webhook):
      webhooks[webhook.board]?[webhook.id] = nil
      if webhooks[webhook.board]?.isEmpty == true { webhooks[webhook.board] = nil }
    case .saveFeed(let feed):
      feeds[feed.hash] = feed
    case .removeFeed(let feed):
      feeds[feed.hash] = nil
    case .audit:
      break
    }
  }

  /// Notes that a credential or a link was used. If that is worth storing, which it is once a minute,
  /// it returns the time that was noted before.
  package mutating func noteUse(of id: String, at now: Int) -> Int? {
    let last = credentials[id]?.lastUsed ?? links[id]?.lastUsed ?? 0
    guard now - last >= 60 else { return nil }
    credentials[id]?.lastUsed = now
    links[id]?.lastUsed = now
    return last
  }
}

extension Role {
  package static func greatest(_ one: Role?, _ other: Role?) -> Role? {
    guard let one, let other else { return one ?? other }
    return one.includes(other) ? one : other
  }
}
