import LiftboardCore
import LiftboardHost
import LiftboardRecords

extension Call {
  /// Whose access something that is made now would rest on: the account's if that has the role, and
  /// otherwise the link's.
  func maker(needing role: Role) throws(RouteError) -> Maker {
    let grant = try grant
    if let account = grant.identity?.account,
      services.store.access({ $0.role(ofAccount: account, on: board) })?.includes(role) == true
    {
      return .account(account)
    }
    switch grant.principal.link {
    case .key(let key): return .key(key)
    case .named(let id): return .link(id)
    case nil: throw .wrongKey
    }
  }
}
