import LiftboardCoordinator
import LiftboardCore
import LiftboardCrypto
import LiftboardJSON
import LiftboardRecords
import LiftboardSystem

/// Keeps an account's person on each of its boards. It does so by ordinary ops, in the account's name.
struct BoardPeople: Sendable {
  let services: Services
  let shards: Shards

  /// A new board, with its maker among its people.
  static func adding(_ account: Account, to board: Board) -> Board {
    var board = board
    let id = board.person(of: account.id, notAmong: [])
    board.apply(.put(id, fields: account.personFields))
    board.apply(.place([id], in: .people, after: board.lastChild(of: .people)))
    return board
  }

  /// Returns the account's person, which it makes or brings back from the archive if need be.
  @discardableResult
  func add(_ account: Account, to board: String) async throws -> ItemID {
    let (id, parent) = try await shards.withHost(of: board) { host in
      let id = host.room.committed.person(of: account.id)
      return (id, host.room.committed.board.parent(of: id))
    }
    guard parent != .people else { return id }
    let item: DropItem = parent == nil ? .new(id, fields: account.personFields) : .move(id)
    try await submit(.drop(Drop([item], to: Destination(in: .people))), as: account, to: board)
    return id
  }

  /// Gives the account's person its new name on each of its boards, in the background. A board that
  /// is another server's is left to that one.
  func rename(_ account: Account, onlyOnOwnBoards: Bool = false) {
    Task {
      for board in services.store.access({ $0.boards(of: account.id) }).keys {
        if onlyOnOwnBoards, services.store.heldLease(on: board) == nil { continue }
        let id = try? await shards.withHost(of: board) { $0.room.committed.person(of: account.id) }
        // A later change of name has a task of its own.
        guard services.store.access({ $0.accounts[account.id]?.name }) == account.name else {
          return
        }
        guard let id else { continue }
        try? await submit(
          .edit(Edit(id, fields: ["title": .string(account.name)])), as: account, to: board)
      }
    }
  }

  /// Nil unless it is a person who has no account here. One that was imported from another server
  /// can have the id of an account there.
  func claimableName(of person: ItemID, on board: String) async throws -> String? {
    guard
      services.store.access({ directory in person.account.flatMap { directory.accounts[$0] } })
        == nil
    else { return nil }
    return try await shards.withHost(of: board) { host in
      let board = host.room.committed.board
      return board.parent(of: person) == .people ? board[person]?.title : nil
    }
  }

  /// Gives the person's cards to the account, and then archives the person. If it is cut short, doing
  /// it again finishes it.
  func merge(_ person: ItemID, into account: Account, on board: String) async throws -> ItemID {
    let own = try await add(account, to: board)
    let tree = try await shards.withHost(of: board) { $0.room.committed.board }
    let (old, new) = (JSON.string(person.rawValue), JSON.string(own.rawValue))
    let cards = await offload {
      tree.ids.filter { tree[$0]?.fields["assignees"]?.array?.contains(old) == true }
    }
    for start in stride(from: 0, to: cards.count, by: 200) {
      try await withThrowingTaskGroup(of: Void.self) { group in
        for card in cards[start...].prefix(200) {
          let edit = Edit(card, add: ["assignees": [new]], remove: ["assignees": [old]])
          group.addTask { try await submit(.edit(edit), as: account, to: board) }
        }
        try await group.waitForAll()
      }
    }
    try await submit(
      .drop(Drop([.move(person)], to: Destination(in: .archive))), as: account, to: board)
    return own
  }

  /// A refusal means that someone else got there first, and is no error.
  private func submit(_ action: Op.Action, as account: Account, to board: String) async throws {
    let author = Author(
      peer: PeerID(rawValue: Secret.text(length: 11)), name: account.name, account: account.id)
    let op = Op(id: Secret.key(), action)
    _ = try await shards.result(on: board) { $0.submit(op, by: author, as: .editor, from: $1) }
  }
}

extension BoardState {
  fileprivate func person(of account: String) -> ItemID {
    board.person(of: account, notAmong: conflicts.removedIDs)
  }
}

extension Account {
  fileprivate var personFields: JSONObject { ["kind": "person", "title": .string(name)] }
}
