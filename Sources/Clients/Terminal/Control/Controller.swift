import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardWording

/// Turns what the person does into changes to the scene and calls to the client.
struct Controller {
  /// What to do with the outcome of an errand.
  typealias Sequel = @Sendable (inout Controller) -> Void

  /// What takes the terminal itself, the disk or a task.
  enum Request {
    case suspend
    case repaint
    case copy(String)
    case edit(Draft)
    case remember(person: ItemID, name: String)
    case errand(@Sendable () async -> Sequel)
  }

  enum Departure {
    case staying
    case onceAllHasLanded
    case now
  }

  let client: BoardClient
  var scene: Scene
  var renderer = Renderer()
  var history = UndoHistory()
  var requests: [Request] = []
  /// The item that the mouse button went down on.
  var pressed: (item: ItemID, point: Point)?
  var uploadCount = 0
  /// How many of the owner's requests have no answer yet.
  var callCount = 0
  /// Counts the fetches of a feed, so that the answer for a page since closed is not shown.
  var fetchCount = 0
  /// Set when this terminal has ended its own access.
  var ending: TerminalClient.Ending?
  var departure = Departure.staying

  init(_ client: BoardClient, me: ItemID?) {
    self.client = client
    scene = Scene(client.state, me: me, now: .now)
  }

  /// How many ops and uploads would be in doubt if the program ended now.
  var unfinishedCount: Int { scene.live.pendingOps.count + uploadCount }
  var isFinished: Bool {
    ending != nil || departure == .now
      || (departure != .staying && unfinishedCount + callCount == 0)
  }

  mutating func handle(_ input: Input) {
    if case .mouse(let mouse) = input { return handle(mouse) }
    // A notice goes with the next key, and must not let that key answer a question behind it.
    let question = scene.question
    let wasLeaving = exchange(&departure, with: .staying) != .staying
    scene.notice = nil
    if case .key(let key) = input, let question, answer(question, with: key) { return }
    switch (input, scene.mode) {
    case (.key(.control("z")), _): requests.append(.suspend)
    case (.key(.control("l")), _): requests.append(.repaint)
    case (.key(.control("c")), _), (.key("q"), .dragging): leave(atOnce: wasLeaving)
    case (.key("q"), .browsing) where scene.detail == nil: leave(atOnce: wasLeaving)
    case (.key(let key), .browsing):
      if let detail = scene.detail { read(detail, key) } else { browse(key) }
    case (.key(let key), .dragging(let held)): drag(held, key)
    case (.key(let key), .typing(let prompt)): type(key, in: prompt)
    case (.key(let key), .choosing(let menu)): choose(key, in: menu)
    case (.paste(let text), .typing(let prompt)): insert(text, in: prompt)
    case (.paste(let text), .choosing(var menu)):
      menu.edit { $0.insert(text) }
      scene.mode = .choosing(menu)
    case (.paste(let text), .browsing): paste(text)
    case (.paste, .dragging), (.mouse, _): break
    }
  }

  /// Brings the scene up to date, with this client's own ops in it.
  mutating func refresh() {
    let aim = scene.targets?.destination
    scene.show(client.state, at: .now)
    if let held = scene.held, scene.targets?.destination != aim { hold(held) }
    freshenFeed()
  }

  /// Whether the link allows changes. If not, the person is told.
  mutating func mayEdit() -> Bool {
    if !scene.live.role.canEdit { scene.notice = Span(Refusal.readOnly.message, .warning) }
    return scene.live.role.canEdit
  }

  private mutating func leave(atOnce: Bool) {
    if scene.held != nil { cancelDrag() }
    departure = atOnce ? .now : .onceAllHasLanded
    let waiting = "Waiting for \(unfinishedCount.counting("change")) to land."
    scene.notice = Span("\(waiting) Press q again to quit anyway.", .warning)
  }
}
