import LiftboardClient

/// What the terminal knows of its account's notices.
struct InboxState {
  var unreadCount = 0
  /// Nil until they have been fetched.
  var notices: [Inbox.Notice]?
  /// Whether something has changed since the last fetch began.
  var isStale = true
  var isFetching = false

  subscript(id: Int) -> Inbox.Notice? { notices?.first { $0.id == id } }
}
