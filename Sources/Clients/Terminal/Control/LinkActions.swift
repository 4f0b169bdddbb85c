import LiftboardClient
import LiftboardCore
import LiftboardDisplay

/// Copies and replaces the board's links, and deletes the board.
struct LinkActions: WorkspaceUser {
  let workspace: Workspace

  func openLinks() {
    scene.links = [scene.live.role: client.api.link]
    scene.openMenu(.links)
    guard scene.live.role == .owner else { return }
    workspace.call { api throws(ClientError) in
      guard try await api.hasLinks() else { return { _ in } }
      let links = try await api.links()
      return { $0.scene.links = links }
    }
  }

  func replaceLink(of role: Role) {
    let isOwn = scene.links[role] == client.api.link
    workspace.call { api throws(ClientError) in
      let link = try await api.replaceLink(of: role)
      return { workspace in
        workspace.scene.links[role] = link
        workspace.scene.notice = Span(
          "The \(role.rawValue) link is new. The old one opens nothing.")
        if isOwn { workspace.ending = .linkReplaced(link) }
      }
    }
  }

  func deleteBoard() {
    workspace.call { api throws(ClientError) in
      try await api.deleteBoard()
      return { $0.ending = .boardDeleted }
    }
  }

  /// The link has no key, so it opens the card only for someone who has the board already.
  func copyLinkToCard() {
    guard let card = scene.currentCard else { return }
    copy(client.api.link.url(of: card), called: "a link to \(scene.board.name(of: card))")
  }

  func copy(_ text: String, called name: String) {
    workspace.requests.append(.copy(text))
    scene.notice = Span("Sent \(name) to the terminal's clipboard.")
  }
}
