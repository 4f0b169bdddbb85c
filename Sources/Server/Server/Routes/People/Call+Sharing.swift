import LiftboardCore
import LiftboardHost
import LiftboardRecords
import LiftboardRoom

extension Call {
  /// Changes who may open the path's board. It is refused if that would leave no owner.
  func changeBoard(
    _ edit:
      @escaping @Sendable (inout BoardAccess, AccessDirectory, inout [AccessChange]) throws -> Void
  ) async throws {
    let grant = try grant
    try await changeAccess { directory, changes in
      // The request may have been waiting for the writer while its sender was removed.
      guard let old = directory.boards[board],
        services.accessControl.grant(for: grant.principal, on: board, at: .now)?.role == grant.role
      else { throw RouteError.wrongKey }
      var access = old
      try edit(&access, directory, &changes)
      guard access.hasOwner else {
        throw RouteError.conflict("A board with its links off needs a member who is an owner.")
      }
      changes.append(.saveBoard(board, access))
      for account in Set(old.members.keys).union(access.members.keys)
      where old.members[account] != access.members[account] {
        changes.append(.setMember(board: board, account: account, access.members[account]))
      }
    }
  }

  func audit(
    _ action: AuditEntry.Action, on board: String? = nil, subject: String? = nil, role: Role? = nil
  ) -> AccessChange {
    .audit(board: board ?? self.board, auditEntry(action, subject: subject, role: role))
  }

  func auditEntry(_ action: AuditEntry.Action, subject: String? = nil, role: Role? = nil)
    -> AuditEntry
  {
    var entry = AuditEntry(
      action, by: actorName, account: authorization.signedIn?.account.id, at: now)
    (entry.subject, entry.role) = (subject, role)
    return entry
  }

  func revoking(_ links: [NamedLink]) -> [AccessChange] {
    links.flatMap { [.removeLink($0.id), audit(.linkRevoked, subject: $0.name, role: $0.role)] }
  }

  /// The account's name, or else which link was used.
  var actorName: String {
    if let account = authorization.signedIn?.account { return account.name }
    guard let grant = authorization.grant else { return "Admin key" }
    guard case .named(let id) = grant.principal.link else {
      return "\(grant.role.rawValue.prefix(1).uppercased())\(grant.role.rawValue.dropFirst()) link"
    }
    return services.store.access { $0.links[id]?.name } ?? "Link"
  }
}
