import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardJSON
import LiftboardQuery
import LiftboardWording

/// All that the screen shows: the board, and what this terminal's user is doing.
final class Scene {
  enum Mode {
    case browsing
    case dragging(HeldItems)
    case typing(Prompt)
    case choosing(Menu)
  }

  enum Connection {
    case live
    /// Lost only just now, as when another server takes the board over. That is no cause for alarm.
    case resuming
    case offline
  }

  enum Quitting {
    case no
    case onceAllHasLanded
    case now
  }

  private(set) var live: LiveBoard
  private(set) var connection = Connection.live
  private(set) var layout: BoardLayout
  /// A card, a placeholder or a list. It follows the item wherever anyone moves it.
  private(set) var focus: ItemID?
  private(set) var visitors: [ItemID: [Visitor]] = [:]
  /// How many more dots this terminal's person has. Nil if there is no vote, or no such person.
  private(set) var votesLeft: Int?
  /// How many seconds the server's clock is ahead. Nil until it has been asked.
  var clockOffset: Int?
  /// Whether each card takes one line.
  var isCompact = false
  var selection = Set<ItemID>()
  var mode = Mode.browsing
  var detail: DetailPanel?
  /// The links that this terminal may share.
  var links: [Role: BoardLink] = [:]
  var inbox = InboxState()
  /// Which of the board's people is using this terminal.
  var me: ItemID? { didSet { layOut() } }
  private(set) var now: LocalTime
  /// Stays until the next key.
  var notice: Span?
  /// Each stays until it is answered. The latest is asked first.
  var questions: [Question] = []
  /// The draft that is open in the user's editor.
  var editing: Draft?
  /// The text last deleted from a prompt, or cancelled with one, which Ctrl-Y puts back.
  var killedText = ""
  var quitting = Quitting.no
  /// How much of the board has arrived, while a reconnection downloads it.
  var downloadedBytes: Int?
  var filter = Filter() { didSet { if filter != oldValue { layOut() } } }

  /// Where the focus is, or would be if the column were long enough.
  private var wantedSpot = BoardLayout.Spot(column: 0, row: 0)
  private var lostAt: ContinuousClock.Instant?

  init(_ live: LiveBoard, me: ItemID?, now: LocalTime) {
    self.live = live
    self.me = me
    self.now = now
    layout = BoardLayout(live.board)
    wantedSpot.column = layout.columns.firstIndex { !$0.entries.isEmpty } ?? 0
    focus = layout.item(near: wantedSpot)
    countVotes()
  }

  var board: Board { live.board }
  var held: HeldItems? { if case .dragging(let held) = mode { held } else { nil } }
  var targets: DropTargets? { held.map { DropTargets($0, on: board, layout) } }
  var timer: SharedTimer? { SharedTimer(on: board, at: now.unixSeconds + (clockOffset ?? 0)) }
  var focusSpot: BoardLayout.Spot? { focus.flatMap(layout.spot) }
  var focusedList: ItemID? { focusSpot.map { layout.columns[$0.column].list } }
  /// The item that is open, or else has the focus.
  var current: ItemID? { detail?.item ?? focus }
  var currentCard: ItemID? { current.flatMap { board[$0]?.kind == .card ? $0 : nil } }

  /// What a key acts on: the open item, or else the selection, or else the focus.
  var subjects: [ItemID] {
    let selected = detail == nil ? layout.inOrder(selection) : []
    return selected.isEmpty ? current.map { [$0] } ?? [] : selected
  }

  var subjectCards: [ItemID] { subjects.filter { board[$0]?.kind == .card } }

  /// The question that the status line is showing.
  var question: Question? {
    guard notice == nil, let latest = questions.last else { return nil }
    if case .browsing = mode { return latest }
    return latest.isConfirmation ? latest : nil
  }

  /// All the text that a person has written, but not yet sent or thrown away.
  var drafts: [Draft] {
    guard case .typing(let prompt) = mode, prompt.draft.isWorthKeeping else {
      return questions.compactMap(\.draft)
    }
    return questions.compactMap(\.draft) + [prompt.draft]
  }

  /// Whether the link allows changes. If not, the user is told.
  func mayEdit() -> Bool {
    if !live.role.canEdit { notice = Span(Refusal.readOnly.message, .warning) }
    return live.role.canEdit
  }

  func openMenu(_ topic: Menu.Topic) { mode = .choosing(Menu(topic)) }

  func openPrompt(for purpose: TextPurpose, text: String = "") {
    openPrompt(Draft(purpose: purpose, text: text, original: text, base: live.position))
  }

  /// Asks for a card to go next to the one in focus.
  func openPromptBesideFocus(isAfter: Bool) {
    guard let focus, let list = focusedList else { return openPrompt(for: .newList) }
    let container = focus == list ? list : board.parent(of: focus) ?? list
    let draft = Draft(purpose: .newCard(in: container), text: "", original: "", base: live.position)
    var prompt = Prompt(draft, killed: killedText)
    prompt.destination =
      focus == list
      ? Destination(in: list, after: .top)
      : isAfter
        ? Destination(in: container, after: .item(focus))
        : Destination(in: container, before: focus)
    mode = .typing(prompt)
  }

  /// Opens an item's panel, and brings the focus to it even if a filter was hiding it.
  func open(_ id: ItemID) {
    reveal(id)
    detail = DetailPanel(
      topic: .item(id),
      feed: Feed(
        board[id]?.kind == .list || board[id]?.kind == .placeholder
          ? .activity(of: id) : .comments(on: id)))
  }

  func reveal(_ id: ItemID) {
    if layout.spot(of: id) == nil { filter = Filter() }
    focus(on: id)
  }

  /// Goes to a list's first card.
  func focus(onColumn column: Int) {
    guard layout.columns.indices.contains(column),
      let item = layout.item(near: BoardLayout.Spot(column: column, row: 0))
    else { return }
    focus(on: item)
    wantedSpot.row = 0
  }

  func openPrompt(_ draft: Draft) { mode = .typing(Prompt(draft, killed: killedText)) }

  func show(_ new: LiveBoard, at time: LocalTime) {
    let isSameBoard = new.position == live.position && new.pendingOps == live.pendingOps
    // A filter on due dates depends on the time.
    let isSameView = filter.isEmpty || time.description == now.description
    (live, now) = (new, time)
    lostAt = new.status == .live ? nil : lostAt ?? .now
    connection = lostAt.map { $0.duration(to: .now) < .seconds(3) ? .resuming : .offline } ?? .live
    visitors = Visitor.all(on: new)
    if !isSameBoard || !isSameView { layOut() }
  }

  func focus(on item: ItemID) {
    guard let spot = layout.spot(of: item) else { return }
    (focus, wantedSpot) = (item, spot)
  }

  func moveFocus(_ direction: Direction, by count: Int = 1) {
    guard var spot = focusSpot else { return }
    if direction.isVertical {
      // Paging up stops at the first card. Only a single step goes on to the list's title.
      spot.row = max(spot.row + direction.step * count, count == 1 ? -1 : 0)
    } else {
      spot.column += direction.step
      spot.row = wantedSpot.row
    }
    guard let item = layout.item(near: spot) else { return }
    focus(on: item)
    if !direction.isVertical { wantedSpot.row = spot.row }
  }

  private func countVotes() {
    votesLeft = me.flatMap { me in
      board[.board]?.fields["voteBudget"]?.int.map { budget in
        max(budget - board.subtree(.board).reduce(0) { $0 + (board[$1]?.votes(by: me) ?? 0) }, 0)
      }
    }
  }

  private func layOut() {
    countVotes()
    let spot = focusSpot
    layout = BoardLayout(
      board, showing: filter.isEmpty ? nil : filter.matcher(on: board, me: me, now: now))
    selection = selection.filter { board.contains($0) && !board.isArchived($0) }
    // A list keeps the focus only while it is empty, or if the user moved up to it.
    if focusSpot == nil || (spot?.row == -1 && wantedSpot.row >= 0) {
      let column = (focusSpot ?? spot)?.column ?? 0
      let row = spot.map { $0.row < 0 ? wantedSpot.row : $0.row } ?? 0
      focus = layout.item(near: BoardLayout.Spot(column: column, row: row))
    }
  }
}
