import Glibc
import LiftboardClient
import LiftboardCore
import LiftboardQuery
import LiftboardSystem

/// The full-screen client. Every event goes through one queue, and it sleeps in between.
package struct TerminalClient {
  package struct Settings {
    /// The card to open at the start, by its id or its number.
    let card: String?
    /// The name that others see.
    let name: String
    let unsent: UnsentStore
    /// How far the board's download has come, during a reconnection.
    let downloads: AsyncStream<DownloadProgress>
    /// Which of the board's people is using this terminal, if that is known.
    let person: ItemID?
    /// Nil for a guest.
    let login: Login?
    let remember: (_ person: ItemID, _ name: String) throws -> Void

    package init(
      card: String?, name: String, unsent: UnsentStore, downloads: AsyncStream<DownloadProgress>,
      person: ItemID?, login: Login?, remember: @escaping (ItemID, String) throws -> Void
    ) {
      self.card = card
      self.name = name
      self.unsent = unsent
      self.downloads = downloads
      self.person = person
      self.login = login
      self.remember = remember
    }
  }

  package enum Ending: Sendable {
    /// With how many changes had not landed by then.
    case quit(unlanded: Int)
    /// The owner replaced the very link that this terminal had.
    case linkReplaced(BoardLink)
    case boardDeleted
  }

  private enum LoopEvent: Sendable {
    case inputs([Input])
    case update(Update)
    case unreadCount(Int)
    case signal(Int32)
    case edited(ExternalEditor.Outcome)
    case taskDone(Workspace.Completion)
    case download(DownloadProgress)
    /// A card may have become overdue.
    case minutePassed
    /// Comes only while the screen changes with the time: the board's timer, or a lost connection.
    case ticked
    /// Comes behind whatever was waiting when it was asked for, so a burst is drawn once.
    case frame
    case end(ClientError?)
  }

  /// Whether standard input and output are a terminal.
  package static var canRun: Bool { Terminal.isAvailable }

  private let settings: Settings
  private let events: AsyncStream<LoopEvent>
  private let queue: AsyncStream<LoopEvent>.Continuation
  private let keyboard: Keyboard
  private let workspace: Workspace
  private let controller: Controller
  private var painter: Painter
  private var isFrameQueued = false
  private var isTickQueued = false
  private var hasWarnedOfSaving = false

  /// Runs until the person is done, and throws if the client is closed under them.
  package static func run(_ client: BoardClient, settings: Settings) async throws(ClientError)
    -> Ending
  {
    var terminal = TerminalClient(client, settings: settings)
    let sources = terminal.startSources()
    terminal.openLinkedCard()
    terminal.recoverUnsentWork()
    terminal.takeTerminal()
    await terminal.fulfilRequests()
    let error = await terminal.serve()
    terminal.saveUnsentWork()
    await terminal.keyboard.stop()
    Terminal.giveBack()
    for source in sources { source.cancel() }
    if let ending = terminal.workspace.ending { return ending }
    if let error { throw error }
    return .quit(unlanded: terminal.workspace.unfinishedCount)
  }

  private init(_ client: BoardClient, settings: Settings) {
    self.settings = settings
    (events, queue) = AsyncStream.makeStream()
    keyboard = Keyboard(on: client.loop) { [queue] in
      queue.yield($0.map(LoopEvent.inputs) ?? .end(nil))
    }
    workspace = Workspace(client, me: settings.person, login: settings.login)
    controller = Controller(workspace: workspace)
    painter = Painter(Terminal.abilities)
  }

  private func startSources() -> [Task<Void, Never>] {
    let updates = controller.client.updates()
    controller.client.onUnreadCount { [queue] in queue.yield(.unreadCount($0)) }
    let signals = ThisProcess.signals(SIGWINCH, SIGTSTP, SIGCONT)
    return [
      Task { [queue] in
        do {
          for try await update in updates { queue.yield(.update(update)) }
        } catch {
          queue.yield(.end(error as? ClientError))
        }
      },
      Task { [queue, downloads = settings.downloads] in
        for await progress in downloads { queue.yield(.download(progress)) }
      },
      Task { [queue] in for await number in signals { queue.yield(.signal(number)) } },
      Task { [queue] in
        while (try? await Task.sleep(for: .seconds(60))) != nil { queue.yield(.minutePassed) }
      },
    ]
  }

  private mutating func serve() async -> ClientError? {
    var (hasEnded, error) = (false, ClientError?.none)
    for await event in events {
      if case .end(let cause) = event { (hasEnded, error) = (true, error ?? cause) }
      await handle(event)
      // An open editor keeps the terminal until it is done.
      if !Terminal.isLent, controller.isFinished || (hasEnded && workspace.callCount == 0) {
        break
      }
    }
    return error
  }

  private mutating func handle(_ event: LoopEvent) async {
    switch event {
    case .frame:
      isFrameQueued = false
      draw()
      return await fulfilRequests()
    case .inputs(let inputs):
      for input in inputs where !Terminal.isLent && !controller.isFinished {
        savingBeforeSending { $0.handle(input) }
        await fulfilRequests()
      }
    case .update(let update):
      controller.handle(update)
    case .unreadCount(let count):
      InboxActions(workspace: workspace).receive(unreadCount: count)
    case .signal(SIGTSTP):
      await fulfil(.suspend)
    case .signal(SIGCONT) where !Terminal.isLent:
      Terminal.take()
      painter.forgetScreen()
    case .signal:
      // A terminal may have cut or reflowed its rows, even if it ends up at its old size.
      painter.forgetScreen()
    case .edited(let outcome):
      // Saved first, since a terminal that has gone can stop the process when it is taken.
      savingBeforeSending { DraftActions(workspace: $0.workspace).finishEditing(outcome) }
      takeTerminal()
    case .taskDone(let completion):
      completion(workspace)
    case .download(let progress):
      workspace.scene.downloadedBytes = progress.hasEnded ? nil : progress.received
    case .ticked:
      isTickQueued = false
    case .minutePassed, .end:
      break
    }
    if !exchange(&isFrameQueued, with: true) { queue.yield(.frame) }
  }

  private mutating func fulfilRequests() async {
    for request in exchange(&workspace.requests, with: []) { await fulfil(request) }
  }

  private mutating func fulfil(_ request: Workspace.Request) async {
    switch request {
    case .repaint:
      painter.forgetScreen()
    case .suspend where Terminal.isLent:
      Terminal.stopJob()
    case .suspend:
      // Nobody should watch a hand that is frozen.
      if workspace.scene.held != nil { DraggingMode(workspace: workspace).cancel() }
      await keyboard.stop()
      Terminal.giveBack()
      Terminal.stopJob()
      takeTerminal()
    case .copy(let text):
      Terminal.copy(text)
    case .openEditor:
      await openEditor()
    case .remember(let person, let name):
      do { try settings.remember(person, name) } catch {
        workspace.scene.notice = Span("\(error)", .warning)
      }
    case .task(let work):
      Task { [queue] in queue.yield(.taskDone(await work())) }
    }
  }

  private mutating func openEditor() async {
    guard var draft = workspace.scene.editing else { return }
    let file: EditorFile
    do {
      file =
        if let known = draft.editorFile { known } else {
          EditorFile(folder: try settings.unsent.makeEditorFolder())
        }
    } catch {
      return DraftActions(workspace: workspace).finishEditing((draft, error))
    }
    draft.editorFolder = file.folder
    workspace.scene.editing = draft
    saveUnsentWork()
    await keyboard.stop()
    Terminal.giveBack()
    Terminal.isLent = true
    Task { [queue, draft] in queue.yield(.edited(await ExternalEditor.edit(draft, in: file))) }
  }

  private func openLinkedCard() {
    guard let name = settings.card else { return }
    let scene = workspace.scene
    guard let card = scene.board.item(referredToAs: name) else {
      scene.notice = Span("The link's card is not on the board.", .warning)
      return
    }
    scene.open(card)
  }

  /// A viewer could send nothing, so the work is left for a terminal with a better link.
  private func recoverUnsentWork() {
    guard workspace.scene.live.role.canEdit else { return }
    Recovery(workspace: workspace, name: settings.name).start(with: settings.unsent.recover())
  }

  /// Writes new ops to disk before they leave. Otherwise a kill could leave a draft on disk whose
  /// op has landed, and the user would be offered to send it again.
  private mutating func savingBeforeSending(_ body: (Controller) -> Void) {
    let (controller, count) = (controller, workspace.ops.pending.count)
    controller.client.sendingAfter {
      body(controller)
      if controller.ops.pending.count != count { saveUnsentWork() }
    }
  }

  private mutating func saveUnsentWork() {
    do { try settings.unsent.save(workspace.unsent) } catch {
      guard !exchange(&hasWarnedOfSaving, with: true) else { return }
      workspace.scene.notice = Span("Unsent work will be lost if this closes: \(error).", .warning)
    }
  }

  private mutating func takeTerminal() {
    Terminal.isLent = false
    Terminal.take()
    keyboard.start()
    painter.forgetScreen()
    draw()
  }

  private mutating func draw() {
    controller.refresh()
    saveUnsentWork()
    defer { PresenceActions(workspace: workspace).refresh() }
    guard !Terminal.isLent else { return }
    Terminal.write(painter.paint(workspace.renderer.render(workspace.scene, size: Terminal.size)))
    let needsTick =
      workspace.scene.timer?.isRunning == true || workspace.scene.connection == .resuming
    guard needsTick, !exchange(&isTickQueued, with: true) else { return }
    Task { [queue] in
      try? await Task.sleep(for: .milliseconds(500))
      queue.yield(.ticked)
    }
  }
}
