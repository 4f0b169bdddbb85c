import LiftboardCore
import LiftboardJSON
import LiftboardProtocol
import LiftboardRecords
import LiftboardTransport

/// A board's members, who else may open it, and the record of changes to that.
enum MemberRoutes {
  /// The members, and everyone else with an account who is one of the board's people.
  static func list(_ call: Call) async throws -> Response {
    let people = try await call.shards.withHost(of: call.board) {
      $0.room.committed.board.children(of: .people)
    }
    let persons = Dictionary(people.compactMap { id in id.account.map { ($0, id) } }) { $1 }
    let directory = call.services.store.access(\.self)
    guard let access = directory.boards[call.board] else { throw RouteError.wrongKey }
    let accounts = Set(access.members.keys).union(persons.keys).compactMap {
      directory.accounts[$0]
    }
    return Response {
      $0.member("members", each: accounts.sorted { $0.handle < $1.handle }) { account, writer in
        account.writeProfile(to: &writer)
        writer.member("role", access.members[account.id])
        writer.member("person", persons[account.id])
        writer.member("hasAccess", directory.role(ofAccount: account.id, on: call.board) != nil)
      }
      $0.member("links", access.hasLinks)
      $0.member("everyone", access.everyone)
    }
  }

  /// The path has the account's id, or `@` and its handle.
  static func set(_ call: Call) async throws -> Response {
    let (role, account) = (try await call.fields().role(), try account(in: call))
    try await call.changeBoard { access, directory, changes in
      guard directory.accounts[account.id] != nil else { throw AccountRoutes.unknown }
      guard access.members.updateValue(role, forKey: account.id) != role else { return }
      changes.append(call.audit(.memberSet, subject: account.name, role: role))
      if role != .owner { changes += call.revoking(directory.links(of: call.board, by: account)) }
    }
    try await call.router.people.add(account, to: call.board)
    return Response {
      $0.member("id", account.id)
      $0.member("role", role)
    }
  }

  static func remove(_ call: Call) async throws -> Response {
    try await remove(account(in: call), call)
  }

  static func leave(_ call: Call) async throws -> Response { try await remove(call.account, call) }

  /// Switching links off also revokes the named ones. One that is made afterwards works.
  static func share(_ call: Call) async throws -> Response {
    let fields = try await call.fields()
    let hasLinks: Bool? = try fields.optional("links")
    let everyone = fields["everyone"]?.isNull ?? true ? nil : try fields.role("everyone")
    guard everyone != .owner else {
      throw RouteError.malformed("`everyone` must be editor, viewer or null.")
    }
    try await call.changeBoard { access, directory, changes in
      if let hasLinks, hasLinks != access.hasLinks {
        access.hasLinks = hasLinks
        changes.append(call.audit(hasLinks ? .linksOn : .linksOff))
        // Whoever saw the keys while they were off may have been removed since.
        if hasLinks {
          access.keys = BoardAccess.newKeys()
        } else {
          changes += call.revoking(directory.links(of: call.board))
        }
      }
      if fields["everyone"] != nil, everyone != access.everyone {
        access.everyone = everyone
        changes.append(
          call.audit(everyone == nil ? .closedToEveryone : .openedToEveryone, role: everyone))
      }
    }
    let access = call.services.store.access { $0.boards[call.board] }
    return Response {
      $0.member("links", access?.hasLinks)
      $0.member("everyone", access?.everyone)
    }
  }

  static func audit(_ call: Call) async throws -> Response {
    let page = try await call.services.store.audit(
      of: call.board, before: call.number("before") ?? .max, limit: call.limit)
    return Response {
      $0.member("entries", each: page.entries) { entry, writer in
        writer.member("id", entry.id)
        writer.member("at", time: entry.time)
        writer.member("name", entry.name)
        writer.member("account", entry.account)
        writer.member("action", entry.action.rawValue)
        writer.member("subject", entry.subject)
        writer.member("role", entry.role)
      }
      $0.member("more", page.hasMore)
    }
  }

  static func account(in call: Call) throws(RouteError) -> Account {
    let name = call.parameters[1]
    let found = call.services.store.access {
      name.hasPrefix("@")
        ? $0.account(withHandle: name.dropFirst().lowercased()) : $0.accounts[name]
    }
    guard let found else { throw AccountRoutes.unknown }
    return found
  }

  /// The answer says whether they could have seen the three keys, which still work.
  private static func remove(_ account: Account, _ call: Call) async throws -> Response {
    let before = call.services.store.access { $0.boards[call.board] }
    try await call.changeBoard { access, directory, changes in
      if let role = access.members.removeValue(forKey: account.id) {
        changes.append(call.audit(.memberRemoved, subject: account.name, role: role))
      }
      changes += call.revoking(directory.links(of: call.board, by: account))
    }
    return Response {
      $0.member("id", account.id)
      $0.member("knowsKeys", before?.members[account.id] == .owner && before?.hasLinks == true)
    }
  }
}

extension AccessDirectory {
  fileprivate func links(of board: String, by account: Account) -> [NamedLink] {
    links(of: board).filter { $0.creator == account.id }
  }
}
