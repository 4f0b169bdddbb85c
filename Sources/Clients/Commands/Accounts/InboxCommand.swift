import LiftboardArguments
import LiftboardClient
import LiftboardDisplay
import LiftboardJSON

extension Command {
  static let inbox = client(
    "inbox", "[SERVER]", summary: "Print your notices, newest first, or mark them as read.",
    options: pagingOptions + [
      Option("read", "NUMBER", help: "Mark this notice as read. May be repeated."),
      Option("read-all", help: "Mark every notice as read."),
    ],
    examples: ["liftboard inbox https://boards.example.org", "liftboard inbox --read-all"]
  ) { invocation in
    let login = try invocation.takeLogin()
    let api = try login.api(options: invocation.options())
    guard !invocation.arguments.has("read"), !invocation.arguments.has("read-all") else {
      return try await invocation.markRead(with: api)
    }
    let (before, limit) = try invocation.paging()
    let inbox = try await api.inbox(before: before, limit: limit)
    try invocation.output.print(
      json: JSONWriter.object {
        $0.member("notices", inbox.notices)
        $0.member("more", inbox.hasMore)
        $0.member("unread", inbox.unreadCount)
      },
      lines: inbox.notices.flatMap {
        [
          "\($0.isRead ? " " : "●") \($0.id)  \($0.at.asLocalTime)  \($0.text)",
          "    \($0.boardTitle.fitted(to: 40))  \(login.link(to: $0.boardID).url(of: $0.item))",
        ]
      })
    if inbox.notices.isEmpty { invocation.output.confirm("No notices.") }
    if inbox.hasMore, let last = inbox.notices.last {
      invocation.output.confirm("For older ones, add --before \(last.id).")
    }
  }
}

extension Invocation {
  fileprivate func markRead(with api: AccountAPI) async throws {
    let ids = arguments.all("read").compactMap { Int($0) }
    guard ids.count == arguments.all("read").count else {
      throw Failure(.wrongUsage, "--read takes a notice's number, as `liftboard inbox` prints it.")
    }
    let newest = arguments.has("read-all") ? try await api.inbox(limit: 1).notices.first : nil
    let unread = try await api.markRead(ids, through: newest?.id)
    try output.print(json: JSONWriter.object { $0.member("unread", unread) }, lines: [])
    output.confirm("\(unread) unread.")
  }
}
