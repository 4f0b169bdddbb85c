import LiftboardArguments
import LiftboardClient

/// A board that this user can open without giving its link.
package struct KnownBoard {
  package let title: String
  package let server: ServerAddress
  package let url: String
}

extension Invocation {
  /// Whether the board is named, on the line or in the environment.
  package var hasBoard: Bool { !operands.isEmpty || Self.variable("LIFTBOARD_LINK") != nil }

  /// The remembered boards, and then the other boards of each login. A server that does not answer
  /// is left out with a warning.
  package func knownBoards() async throws -> [KnownBoard] {
    var boards: [KnownBoard] = store.names.compactMap { name in
      guard let url = store.url(for: name), let link = try? store.logins.link(url) else {
        return nil
      }
      return KnownBoard(title: name, server: link.server, url: url)
    }
    let options = try options(patience: .seconds(5))
    for login in store.logins.all {
      do {
        for board in try await login.api(options: options).boards() {
          let link = login.link(to: board.id)
          guard !boards.contains(where: { link.isSameBoard(as: $0.url) }) else { continue }
          boards.append(KnownBoard(title: board.title, server: login.server, url: link.url))
        }
      } catch {
        output.warn(error.description)
      }
    }
    return boards
  }
}
