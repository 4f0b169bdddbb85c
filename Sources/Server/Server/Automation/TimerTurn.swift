import LiftboardCalendar
import LiftboardCoordinator
import LiftboardCore
import LiftboardCrypto
import LiftboardJSON
import LiftboardRecords
import LiftboardStorage
import LiftboardSystem

/// Does what one board's timers ask for, by ordinary drops. A crash can have a timer run again,
/// which does no harm.
struct TimerTurn: Sendable {
  private enum Setting: Sendable {
    case none
    /// The board and the timer's row are not of the same moment.
    case changing
    case repeats(Item, isArchived: Bool)
    case archives(afterDays: Int)
  }

  /// With an `account`, it is not marked as a guest, and no guest can pass for it.
  private static let author = Author(peer: .server, name: "Liftboard", account: "server")
  private static let (hour, day) = (3600, 86_400)

  let board: String
  let now: Int
  let store: Store
  let shards: Shards

  /// Returns the timer as it is to be stored.
  func run(_ timer: ItemTimer) async throws -> ItemTimer {
    var timer = timer
    let setting = try await shards.withHost(of: board) { [timer] in
      Self.setting(of: timer, in: $0.room.committed)
    }
    switch setting {
    case .none: timer.due = nil
    case .changing: timer.due = now
    case .repeats(let card, let isArchived): try await copy(card, for: &timer, skips: isArchived)
    case .archives(let days): timer.due = try await archive(in: timer.item, after: days * Self.day)
    }
    return timer
  }

  private static func setting(of timer: ItemTimer, in state: BoardState) -> Setting {
    guard state.seq >= timer.seq else { return .changing }
    guard let item = state.board[timer.item] else { return .none }
    let field: Field = item.kind == .list ? .archiveAfter : .repeat
    let edited = state.conflicts.writes[timer.item]?.edited[field.rawValue]?.stamps.last
    guard edited?.seq ?? 0 <= timer.seq else { return .changing }
    if field == .repeat { return .repeats(item, isArchived: state.board.isArchived(timer.item)) }
    return item.fields[field.rawValue]?.int.map(Setting.archives) ?? .none
  }

  // MARK: Repeating

  /// Of the times that were missed, only the last gets a copy.
  private func copy(_ card: Item, for timer: inout ItemTimer, skips: Bool) async throws {
    // An import can bring one that no op would be allowed to set.
    guard let schedule = try? card.fields.required(Field.repeat.rawValue, as: Schedule.self) else {
      timer.due = nil
      return
    }
    let (last, next) = await offload { schedule.occurrences(around: now) }
    timer.due = next?.time
    if let last, last.time > timer.since, !skips,
      try await !submit(Self.drop(copying: card, timer.item, by: schedule, at: last))
    {
      // Its list is full, locked or gone. The longer that lasts, the less often it is tried.
      timer.due = min(now + min(max(now - last.time, 1), Self.hour), next?.time ?? .max)
    } else {
      timer.since = now
    }
  }

  /// The copy's id follows from the card and the local time. A board never takes an id twice, so the
  /// copy lands once, whatever happens to the server or its clock.
  private static func drop(
    copying card: Item, _ id: ItemID, by schedule: Schedule, at occurrence: Schedule.Occurrence
  ) -> Drop {
    let hash = Digest.sha256(Array("\(id.rawValue) \(occurrence.localTime)".utf8))
    let copy = ItemID(rawValue: "repeat-\(hash.alphanumeric.prefix(16))")
    var fields = JSONObject()
    if card.isDone { fields["done"] = .null }
    if let due = card.fields["due"]?.string.flatMap(DueDate.init) {
      let days = (due.unixSeconds - schedule.firstDay.unixSeconds) / day
      let ahead = min(max(days, 0), Limits.daysAhead)
      fields["due"] = .string(occurrence.day.adding(days: ahead).description)
    }
    var drop = Drop(
      [.copy(id, as: copy)], to: Destination(in: schedule.list),
      edit: fields.isEmpty ? nil : Patch(fields: fields))
    drop.today = occurrence.day
    return drop
  }

  // MARK: Archiving

  /// Returns when to look again. A card that arrives meanwhile cannot be due before then.
  private func archive(in list: ItemID, after seconds: Int) async throws -> Int {
    let state = try await shards.withHost(of: board) { $0.room.committed }
    guard state.board.parent(of: list) == .board else { return now + Self.day }
    guard state.board[list]?.isLocked == false else { return now + Self.hour }
    var (old, due) = ([DropItem](), now + seconds)
    for (seq, cards) in await offload({ state.cardsByLastMove(in: list) }) {
      let moved = try await store.timeOfEvent(seq, on: board) ?? now
      let room = Limits.dropItems - old.count
      if moved + seconds <= now { old += cards.prefix(room).map { .move($0) } }
      guard moved + seconds <= now, cards.count < room else {
        due = min(moved + seconds, due)
        break
      }
    }
    guard !old.isEmpty else { return due }
    var drop = Drop(old, to: Destination(in: .archive))
    drop.runsEffects = false
    // With a base, a card that someone has moved meanwhile is left alone.
    return try await submit(drop, base: state.seq) ? due : now + 60
  }

  /// Returns whether anything has landed, now or before.
  private func submit(_ drop: Drop, base: Int? = nil) async throws -> Bool {
    let op = Op(id: Secret.key(), .drop(drop), base: base)
    let result = try await shards.result(on: board) {
      $0.submit(op, by: Self.author, as: .editor, from: $1)
    }
    return result.status != .refused || result.refusals.first?.reason == .exists
  }
}

extension BoardState {
  /// A list's cards by the `seq` that last placed them, oldest first. One that repeats is left out,
  /// since archiving it would end its schedule.
  fileprivate func cardsByLastMove(in list: ItemID) -> [(key: Int, value: [ItemID])] {
    let cards = board.children(of: list).filter {
      board[$0]?.kind == .card && board[$0]?.fields[Field.repeat.rawValue] == nil
    }
    return Dictionary(grouping: cards) { conflicts.writes[$0]?.placed.stamps.last?.seq ?? 0 }
      .sorted { $0.key < $1.key }
  }
}
