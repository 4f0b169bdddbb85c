import Glibc
import LiftboardCoordinator
import LiftboardCore
import LiftboardRecords
import LiftboardSystem

/// Keeps the tables that span boards in step with one board's log: its cards, the search index and
/// the notices. It has a stored cursor, and writing a run of events twice does no harm.
final class LogFollower {
  /// The accounts that got a notice.
  private(set) var notified: Set<String> = []
  private let rows: BoardRows
  private let writes: SlicedWrites
  private let directory: Locked<AccessDirectory>

  init(reading rows: BoardRows, writes: SlicedWrites, directory: Locked<AccessDirectory>) {
    self.rows = rows
    self.writes = writes
    self.directory = directory
  }

  /// Follows one run of events, and returns whether there are more.
  func advance() throws -> Bool {
    let cursor = try rows.database.first(
      "SELECT followed_seq, quiet_seq, seq FROM boards WHERE id = ?", rows.board
    ) { (followed: $0.optionalInt(0), quiet: $0.int(1), end: $0.int(2)) }
    guard let (followed, quiet, end) = cursor, followed != end else { return false }
    var seq = try followed ?? loadCheckpoint(atOrBefore: quiet)
    let entries = try rows.records(after: seq, limit: 1000, byteLimit: 4 << 20).map {
      try $0.decoded()
    }
    seq += entries.count
    try index(entries.map(\.event))
    for entry in entries where entry.cause == .insertion {
      for case .put(let card, let fields) in entry.event.changes where fields["comments"] != nil {
        try indexComments(on: card)
      }
    }
    for entry in entries where entry.event.seq > quiet { try notify(of: entry) }
    try notifyOfDueDates(
      changedBy: entries.filter { $0.event.seq > quiet && $0.cause != .insertion })
    try writes.add { [seq] in
      try $0.database.send("UPDATE boards SET followed_seq = ? WHERE id = ?", .int(seq), $0.board)
    }
    try writes.flush()
    return seq < end && !entries.isEmpty
  }

  /// Tells the assignees and watchers of a card that it is due, unless they have been told.
  func notifyOfDueDate(_ due: String, of item: ItemID) throws {
    try writes.add(rows: 8) { [self] rows in
      for account in try rows.peopleConcerned(with: item) {
        try insert(.due, for: account, about: item, cause: due, by: nil, in: rows)
      }
    }
  }

  /// A card that is due soon already when it gets its date or a person does not wait for the next
  /// check of all boards.
  private func notifyOfDueDates(changedBy entries: [LogEntry]) throws {
    var changed: Set<ItemID> = []
    for case .put(let id, let fields) in entries.flatMap(\.event.changes)
    where fields["origin"] == nil && (["due", "assignees", "done"].contains { fields[$0] != nil }) {
      changed.insert(id)
    }
    guard !changed.isEmpty else { return }
    try writes.flush()
    for item in changed {
      let due = try rows.database.first(
        """
        SELECT due FROM items WHERE board = ? AND item = ? AND NOT is_done AND abs(due_time - ?) <= 86400
        """, rows.board, .id(item), .int(time(nil))
      ) { $0.text(0) }
      if let due, try rows.card(item) != nil { try notifyOfDueDate(due, of: item) }
    }
  }

  private func loadCheckpoint(atOrBefore seq: Int) throws -> Int {
    let all = try rows.checkpoints()
    guard let checkpoint = all.last(where: { $0.seq <= seq }) ?? all.first else {
      throw StorageError("it has no checkpoint")
    }
    let board = try BoardState(parts: rows.parts(of: checkpoint), seq: checkpoint.seq).board
    for id in [ItemID.board, .archive].flatMap(board.subtree) where !id.isRoot {
      var patch = ItemPatch(parent: board.parent(of: id))
      patch.merge(board[id]?.fields ?? [:])
      try writes.apply(patch, to: id)
      if board[id]?.commentCount ?? 0 > 0 { try indexComments(on: id) }
    }
    return checkpoint.seq
  }

  private func indexComments(on card: ItemID) throws {
    var page = ResultPage<Comment>(hasMore: true)
    while page.hasMore {
      page = try rows.comments(on: card, after: page.entries.last?.id ?? .min, limit: 200)
      for comment in page.entries {
        try writes.index(card, comment: comment.id, isNew: true, title: nil, text: comment.text)
      }
    }
  }

  /// What is removed is left to its erasure.
  private func index(_ events: [Event]) throws {
    var (patches, order) = ([ItemID: ItemPatch](), [ItemID]())
    func patch(_ id: ItemID, _ change: (inout ItemPatch) -> Void) {
      if patches[id] == nil { order.append(id) }
      change(&patches[id, default: ItemPatch()])
    }
    for change in events.flatMap(\.changes) {
      switch change {
      case .put(let id, let fields): patch(id) { $0.merge(fields) }
      case .place(let ids, let container, _): for id in ids { patch(id) { $0.parent = container } }
      // Its erasure may have run already. With no parent, nothing under it is shown.
      case .remove(let ids): for id in ids { patch(id) { $0.parent = "" } }
      }
    }
    for id in order where !id.isRoot { try writes.apply(patches[id] ?? ItemPatch(), to: id) }
    for event in events {
      guard let comment = event.comment ?? event.editedComment, let text = comment.text,
        !text.isEmpty
      else { continue }
      try writes.index(
        comment.card, comment: comment.id, isNew: event.comment != nil, title: nil, text: text)
    }
  }

  private func notify(of entry: LogEntry) throws {
    let (author, key) = (entry.event.by, String(entry.event.seq))
    for cause in NoticeCause.all(in: entry) {
      let mentioned = directory.withLock { directory in
        cause.mentioned.compactMap { directory.account(withHandle: $0)?.id }
      }
      try writes.add(rows: 4 + mentioned.count + cause.assigned.count) { [self] rows in
        let watchers = cause.comment == nil ? [] : try rows.peopleConcerned(with: cause.item)
        // One event tells a person once, so the kind that matters most goes first.
        let groups: [(Notice.Kind, [String])] = [
          (.mention, mentioned), (.assigned, Array(cause.assigned)), (.comment, watchers),
        ]
        for (kind, accounts) in groups {
          for account in accounts where account != author.account {
            try insert(
              kind, for: account, about: cause.item, cause: key, by: author,
              comment: cause.comment, in: rows)
          }
        }
        if cause.comment != nil, let account = author.account {
          try rows.database.send(
            "INSERT INTO watches VALUES (?, ?, ?, TRUE) ON CONFLICT DO NOTHING", rows.board,
            .id(cause.item),
            .text(account))
        }
      }
    }
  }

  private func insert(
    _ kind: Notice.Kind, for account: String, about item: ItemID, cause: String, by author: Author?,
    comment: Int? = nil, in rows: BoardRows
  ) throws {
    let delivery = directory.withLock { directory in
      directory.role(ofAccount: account, on: rows.id) == nil
        ? nil : directory.accounts[account]?.delivery(of: kind)
    }
    guard let delivery, delivery != .off else { return }
    let now = time(nil)
    let added = try rows.database.run(
      """
      INSERT INTO notices
        (board, item, account, cause, kind, name, comment, time, is_read, wants_mail, is_guest)
      VALUES (?, ?, ?, ?, ?, ?, ?, ?, FALSE, ?, ?) ON CONFLICT DO NOTHING
      """, rows.board,
      .id(item), .text(account), .text(cause), .text(kind.rawValue), .text(author?.name ?? ""),
      .int(comment),
      .int(now), .bool(delivery == .mail), .bool(author != nil && author?.account == nil))
    guard added > 0 else { return }
    notified.insert(account)
    if delivery == .mail { try rows.database.queueMail(.notices, for: account, at: now) }
  }
}

extension BoardRows {
  /// Those who watch a card, and its assignees unless they have chosen not to.
  func peopleConcerned(with item: ItemID) throws -> [String] {
    try database.rows(
      """
      SELECT account FROM assignees WHERE board = ?1 AND item = ?2
      UNION SELECT account FROM watches WHERE board = ?1 AND item = ?2
      EXCEPT SELECT account FROM watches WHERE board = ?1 AND item = ?2 AND NOT is_watching
      """, board, .id(item)
    ) { $0.text(0) }
  }
}
