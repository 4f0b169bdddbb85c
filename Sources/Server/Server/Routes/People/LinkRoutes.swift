import LiftboardCore
import LiftboardCrypto
import LiftboardJSON
import LiftboardProtocol
import LiftboardRecords
import LiftboardTransport

/// A board's three keys and its named links.
enum LinkRoutes {
  static func keys(_ call: Call) throws -> Response {
    guard let keys = call.services.store.keys(of: call.board) else { throw RouteError.wrongKey }
    return Response(json: BoardKeys(id: call.board, keys: keys))
  }

  static func replaceKey(_ call: Call) async throws -> Response {
    let (role, key) = (Role(rawValue: call.parameters[1]), Secret.key())
    guard Role.all.contains(role) else {
      throw RouteError.malformed("The role must be owner, editor or viewer.")
    }
    try await call.changeBoard { access, _, changes in
      access.keys[role] = key
      changes.append(call.audit(.keyReplaced, role: role))
    }
    call.services.log.info("replaced a key", ["board": call.board, "role": role.rawValue])
    return Response { $0.member("key", key) }
  }

  static func list(_ call: Call) -> Response {
    let directory = call.services.store.access(\.self)
    let links = directory.links(of: call.board).sorted { ($0.created, $0.id) < ($1.created, $1.id) }
    return Response {
      $0.member("links", each: links) { link, writer in
        writer.member("id", link.id)
        writer.member("name", link.name)
        writer.member("role", link.role)
        writer.member("expires", time: link.expires)
        writer.member("lastUsed", time: link.lastUsed)
        writer.member("madeBy", link.creator.flatMap { directory.accounts[$0]?.name })
      }
    }
  }

  static func create(_ call: Call) async throws -> Response {
    let (fields, key, grant) = (try await call.fields(), Secret.key(), try call.grant)
    var link = NamedLink(
      id: Secret.text(length: 12), hash: Secret.hash(key), board: call.board,
      name: try fields.requiredName(), role: try fields.role(), created: call.now)
    link.expires = try expiry(in: fields)
    try await call.changeBoard { [link] _, directory, changes in
      guard directory.links(of: call.board).count < Limits.boardLinks else {
        throw RouteError.conflict("A board can have \(Limits.boardLinks) links. Revoke some first.")
      }
      // Otherwise someone could outlast their removal through a link made by a link of theirs.
      var link = link
      link.creator = grant.identity?.account
      if link.creator == nil, case .named(let id) = grant.principal.link {
        link.creator = directory.links[id]?.creator
      }
      changes += [.saveLink(link), call.audit(.linkMade, subject: link.name, role: link.role)]
    }
    return Response(.created) {
      $0.member("id", link.id)
      $0.member("key", key)
    }
  }

  static func revoke(_ call: Call) async throws -> Response {
    let id = call.parameters[1]
    try await call.changeBoard { _, directory, changes in
      guard let link = directory.links[id], link.board == call.board else {
        throw RouteError.notFound("This board has no such link.")
      }
      changes += call.revoking([link])
    }
    return Response { $0.member("id", id) }
  }

  /// A link with only a day works to the end of that day in UTC.
  private static func expiry(in fields: JSONObject) throws -> Int? {
    guard let text: String = try fields.optional("expires") else { return nil }
    switch DueDate(text) {
    case .day(let day): return day.adding(days: 1).unixSeconds
    case .instant(let seconds): return seconds
    case nil:
      throw RouteError.malformed("`expires` must be like 2027-03-01 or 2027-03-01T09:30:00Z.")
    }
  }
}

extension AccessDirectory {
  func links(of board: String) -> [NamedLink] { links.values.filter { $0.board == board } }
}
