import LiftboardRecords

/// What a server has to do about changes to who may do what. Its own count too, since the request that
/// made one may have failed without learning that it was committed.
package struct AccessNews: Sendable {
  /// The boards whose sockets may have lost their access, unless that is true of all.
  package private(set) var boards: Set<String> = []
  package private(set) var concernsAllBoards = false
  package private(set) var renamed: [Account] = []
  /// The accounts whose count of unread notices has changed.
  package var unread: Set<String> = []
  /// From then on, every board's log is followed.
  package private(set) var hasFirstAccount = false

  init() {}

  /// For a directory that has been read again as a whole.
  init(from old: AccessDirectory, to new: AccessDirectory) {
    for account in new.accounts.values { note(.saveAccount(account), to: old, isForeign: true) }
    concernsAllBoards = true
  }

  /// `directory` is as it was before the change.
  mutating func note(_ change: AccessChange, to directory: AccessDirectory, isForeign: Bool) {
    switch change {
    case .saveAccount(let account):
      let old = directory.accounts[account.id]
      if isForeign, old.map({ $0.name != account.name }) == true { renamed.append(account) }
      if old != nil { concernsAllBoards = true }
      if directory.accounts.isEmpty { hasFirstAccount = true }
    case .removeAccount, .removeCredential:
      concernsAllBoards = true
    case .removeLink(let id):
      if let link = directory.links[id] { boards.insert(link.board) }
    case .saveBoard(let board, _), .removeBoard(let board), .setMember(let board, _, _):
      boards.insert(board)
    default:
      break
    }
  }
}
