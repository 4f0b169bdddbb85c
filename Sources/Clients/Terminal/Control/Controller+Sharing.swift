import LiftboardClient
import LiftboardCore
import LiftboardDisplay

extension Controller {
  mutating func openLinks() {
    scene.links[scene.live.role] = client.api.link
    open(.links)
    guard scene.live.role == .owner else { return }
    run { api throws(ClientError) in
      let links = try await api.links()
      return { $0.scene.links = links }
    }
  }

  mutating func replaceLink(of role: Role) {
    run { api throws(ClientError) in
      let link = try await api.replaceLink(of: role)
      return { controller in
        controller.scene.links[role] = link
        controller.scene.notice = Span(
          "The \(role.rawValue) link is new. The old one opens nothing.")
        if role == controller.scene.live.role { controller.ending = .linkReplaced(link) }
      }
    }
  }

  mutating func deleteBoard() {
    run { api throws(ClientError) in
      try await api.deleteBoard()
      return { $0.ending = .boardDeleted }
    }
  }

  /// The link has no key, so it opens the card only for someone who has the board already.
  mutating func copyLinkToCard() {
    guard let card = scene.currentCard else { return }
    copy(client.api.link.url(of: card), called: "a link to \(scene.board.name(of: card))")
  }

  mutating func copy(_ text: String, called name: String) {
    requests.append(.copy(text))
    scene.notice = Span("Sent \(name) to the terminal's clipboard.")
  }

  /// Does something over HTTP without holding up the screen. The program waits for it before it
  /// ends, since replacing a link ends the connection before it answers with the new one.
  private mutating func run(
    _ call: @escaping @Sendable (BoardAPI) async throws(ClientError) -> Sequel
  ) {
    callCount += 1
    requests.append(
      .errand { [api = client.api] in
        let sequel: Sequel
        do throws(ClientError) { sequel = try await call(api) } catch {
          sequel = { $0.scene.notice = Span(error.description, .bad) }
        }
        return { controller in
          controller.callCount -= 1
          sequel(&controller)
        }
      })
  }
}
