import Glibc
import LiftboardClient
import LiftboardCore
import LiftboardSystem

/// The full-screen client. All that happens goes through one queue, and it sleeps in between.
package struct TerminalClient {
  package struct Settings {
    let inColor: Bool
    /// Which of the board's people sits here, if that is known.
    let person: ItemID?
    let remember: (_ person: ItemID, _ name: String) throws -> Void

    package init(
      inColor: Bool, person: ItemID?, remember: @escaping (ItemID, String) throws -> Void
    ) {
      self.inColor = inColor
      self.person = person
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
    case signal(Int32)
    case edited(Draft, Result<String, SystemError>)
    case errandDone(Controller.Sequel)
    /// A card may have become overdue.
    case minutePassed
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
  private var controller: Controller
  private var painter: Painter
  private var isFrameQueued = false

  /// Runs until the person is done, and throws if the client is closed under them.
  package static func run(_ client: BoardClient, settings: Settings) async throws(ClientError)
    -> Ending
  {
    var terminal = TerminalClient(client, settings: settings)
    let sources = terminal.startSources()
    terminal.takeTerminal()
    let error = await terminal.serve()
    await terminal.keyboard.stop()
    Terminal.giveBack()
    for source in sources { source.cancel() }
    if let ending = terminal.controller.ending { return ending }
    if let error { throw error }
    return .quit(unlanded: terminal.controller.unfinishedCount)
  }

  private init(_ client: BoardClient, settings: Settings) {
    self.settings = settings
    (events, queue) = AsyncStream.makeStream()
    keyboard = Keyboard(on: client.loop) { [queue] in
      queue.yield($0.map(LoopEvent.inputs) ?? .end(nil))
    }
    controller = Controller(client, me: settings.person)
    painter = Painter(inColor: settings.inColor)
  }

  private func startSources() -> [Task<Void, Never>] {
    let updates = controller.client.updates()
    let signals = ThisProcess.signals(SIGWINCH, SIGTSTP, SIGCONT)
    return [
      Task { [queue] in
        do {
          for try await update in updates { queue.yield(.update(update)) }
        } catch {
          queue.yield(.end(error as? ClientError))
        }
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
      if !Terminal.isLent, controller.isFinished || (hasEnded && controller.callCount == 0) {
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
        controller.handle(input)
        await fulfilRequests()
      }
    case .update(let update):
      controller.learn(update)
    case .signal(SIGTSTP):
      await fulfil(.suspend)
    case .signal(SIGCONT) where !Terminal.isLent:
      Terminal.take()
      painter.forgetScreen()
    case .signal:
      // A terminal may have cut or reflowed its rows, even if it ends up at its old size.
      painter.forgetScreen()
    case .edited(let draft, let outcome):
      takeTerminal()
      controller.finishEditing(draft, as: outcome)
    case .errandDone(let sequel):
      sequel(&controller)
    case .minutePassed, .end:
      break
    }
    if !exchange(&isFrameQueued, with: true) { queue.yield(.frame) }
  }

  private mutating func fulfilRequests() async {
    for request in exchange(&controller.requests, with: []) { await fulfil(request) }
  }

  private mutating func fulfil(_ request: Controller.Request) async {
    switch request {
    case .repaint:
      painter.forgetScreen()
    case .suspend where Terminal.isLent:
      Terminal.stopJob()
    case .suspend:
      // Nobody should watch a hand that is frozen.
      if controller.scene.held != nil { controller.cancelDrag() }
      await keyboard.stop()
      Terminal.giveBack()
      Terminal.stopJob()
      takeTerminal()
    case .copy(let text):
      Terminal.copy(text)
    case .edit(let draft):
      await keyboard.stop()
      Terminal.giveBack()
      Terminal.isLent = true
      Task { [queue] in queue.yield(.edited(draft, await ExternalEditor.edit(draft.text))) }
    case .remember(let person, let name):
      do { try settings.remember(person, name) } catch {
        controller.scene.notice = Span("\(error)", .warning)
      }
    case .errand(let errand):
      Task { [queue] in queue.yield(.errandDone(await errand())) }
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
    guard !Terminal.isLent else { return }
    Terminal.write(painter.paint(controller.renderer.render(controller.scene, size: Terminal.size)))
  }
}
