import LiftboardClient
import LiftboardCore
import LiftboardDisplay

/// Hands each input to the mode that the terminal is in, and each update to what it affects.
struct Controller: WorkspaceUser {
  let workspace: Workspace

  var isFinished: Bool {
    workspace.ending != nil || scene.quitting == .now
      || (scene.quitting != .no && workspace.unfinishedCount + workspace.callCount == 0)
  }

  func handle(_ input: Input) {
    if case .mouse(let mouse) = input { return MouseHandler(workspace: workspace).handle(mouse) }
    if case .key(let key) = input, key.isOnlyForText, !isTakingText { return }
    // A notice goes with the next key, and must not let that key answer a question behind it.
    let question = scene.question
    let wasQuitting = exchange(&scene.quitting, with: .no) != .no
    scene.notice = nil
    if case .key(let key) = input, let question,
      QuestionMode(workspace: workspace, question: question).handle(key)
    {
      return
    }
    switch (input, scene.mode) {
    case (.key(.control("z")), _): workspace.requests.append(.suspend)
    case (.key(.control("l")), _): workspace.requests.append(.repaint)
    case (.key(.control("c")), _), (.key("q"), .dragging): quit(atOnce: wasQuitting)
    case (.key("q"), .browsing) where scene.detail == nil: quit(atOnce: wasQuitting)
    case (.key(let key), .browsing) where scene.detail == nil:
      BrowsingMode(workspace: workspace).handle(key)
    case (.key(let key), .browsing): ReadingMode(workspace: workspace).handle(key)
    case (.key(let key), .dragging(let held)): DraggingMode(workspace: workspace).handle(key, held)
    case (.key(let key), .typing(let prompt)):
      TypingMode(workspace: workspace, prompt: prompt).handle(key)
    case (.key(let key), .choosing(let menu)):
      MenuMode(workspace: workspace, menu: menu).handle(key)
    case (.paste(let text), .typing(let prompt)):
      TypingMode(workspace: workspace, prompt: prompt).paste(text)
    case (.paste(let text), .choosing(let menu)):
      MenuMode(workspace: workspace, menu: menu).paste(text)
    case (.paste(let text), .browsing): PasteActions(workspace: workspace).paste(text)
    case (.paste, .dragging), (.mouse, _): break
    }
  }

  func handle(_ update: Update) {
    scene.detail?.feed?.handle(update)
    ops.handle(update)
    // Notices may have come while the socket was closed, and a clock may have been set.
    if case .status(.live) = update { (scene.inbox.isStale, scene.clockOffset) = (true, nil) }
  }

  /// Brings the scene up to date, with this client's own ops in it.
  func refresh() {
    let aim = scene.targets?.destination
    scene.show(client.state, at: .now)
    if let login = workspace.login, case let me = login.person(on: scene.board), me != scene.me {
      scene.me = me
    }
    if let held = scene.held, scene.targets?.destination != aim {
      DraggingMode(workspace: workspace).hold(held)
    }
    ReadingMode(workspace: workspace).refreshFeed()
    InboxActions(workspace: workspace).refresh()
  }

  private var isTakingText: Bool {
    switch scene.mode {
    case .typing, .choosing: true
    case .browsing, .dragging: false
    }
  }

  private func quit(atOnce: Bool) {
    if scene.held != nil { DraggingMode(workspace: workspace).cancel() }
    scene.quitting = atOnce ? .now : .onceAllHasLanded
    let waiting = "Waiting for \(workspace.unfinishedCount.counting("change")) to land."
    scene.notice = Span("\(waiting) Press q again to quit anyway.", .warning)
  }
}
