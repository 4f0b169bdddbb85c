import LiftboardClient
import LiftboardCore

/// Shows the account's notices, and goes to their cards.
struct InboxActions: WorkspaceUser {
  let workspace: Workspace

  func open() {
    guard workspace.login != nil else {
      scene.notice = Span("Notices take an account. See `liftboard login`.", .warning)
      return
    }
    scene.inbox.isStale = true
    scene.openMenu(.inbox)
  }

  func receive(unreadCount: Int) {
    scene.inbox.unreadCount = unreadCount
    scene.inbox.isStale = true
  }

  /// Fetches the notices if they may be out of date, one request at a time.
  func refresh() {
    guard workspace.login != nil, scene.inbox.isStale, !scene.inbox.isFetching else { return }
    (scene.inbox.isStale, scene.inbox.isFetching) = (false, true)
    workspace.inBackground { [api = client.api.account] in
      let inbox = try? await api.inbox(limit: 100)
      return { InboxActions(workspace: $0).show(inbox) }
    }
  }

  func follow(_ id: Int) {
    guard let notice = scene.inbox[id] else { return }
    if !notice.isRead { markRead([id], through: nil) }
    let link = client.api.link
    guard notice.boardID == link.boardID else {
      let other = BoardLink(server: link.server, boardID: notice.boardID, key: "")
      return LinkActions(workspace: workspace)
        .copy(other.url(of: notice.item), called: "a link to that board's card")
    }
    scene.mode = .browsing
    scene.open(notice.item)
  }

  /// Only as far as the newest that is shown, so that none is marked unseen.
  func markAllRead() {
    if let newest = scene.inbox.notices?.first { markRead([], through: newest.id) }
  }

  private func show(_ inbox: Inbox?) {
    scene.inbox.isFetching = false
    guard let inbox else {
      if case .choosing(let menu) = scene.mode, menu.topic.isInbox {
        scene.notice = Span("Your notices could not be fetched.", .warning)
      }
      return
    }
    scene.inbox.notices = inbox.notices
    // The socket may have told of a later count meanwhile.
    if !scene.inbox.isStale { scene.inbox.unreadCount = inbox.unreadCount }
  }

  private func markRead(_ ids: [Int], through: Int?) {
    workspace.call { api throws(ClientError) in
      try await api.account.markRead(ids, through: through)
      return { $0.scene.inbox.isStale = true }
    }
  }
}
