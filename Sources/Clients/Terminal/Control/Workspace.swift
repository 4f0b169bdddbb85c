import LiftboardClient
import LiftboardCore

/// What all the modes work on: the board's client, the scene, and the ops on their way.
final class Workspace {
  /// What to do with the outcome of a background task.
  typealias Completion = @Sendable (Workspace) -> Void

  /// Something that needs the terminal itself, the disk or a task.
  enum Request {
    case suspend
    case repaint
    case copy(String)
    /// Opens the scene's `editing` in the user's editor.
    case openEditor
    case remember(person: ItemID, name: String)
    case task(@Sendable () async -> Completion)
  }

  let client: BoardClient
  /// Nil for a guest.
  let login: Login?
  let scene: Scene
  let ops: OpSender
  var renderer = Renderer()
  var requests: [Request] = []
  /// The item that the mouse button went down on.
  var pressed: (item: ItemID, point: Point)?
  var uploads: [UnsentWork.Upload] = []
  /// How many HTTP requests that change something have no answer yet.
  var callCount = 0
  /// Counts the fetches of a feed, so that the answer for a panel since closed is not shown.
  var fetchCount = 0
  /// Set when this terminal has ended its own access.
  var ending: TerminalClient.Ending?

  init(_ client: BoardClient, me: ItemID?, login: Login?) {
    self.client = client
    self.login = login
    scene = Scene(client.state, me: me, now: .now)
    ops = OpSender(client: client, scene: scene)
  }

  /// How many ops and uploads would be in doubt if the program ended now.
  var unfinishedCount: Int { ops.recovered.count + ops.pending.count + uploads.count }

  var unsent: UnsentWork {
    UnsentWork(
      ops: ops.recovered + ops.pending, uploads: uploads, drafts: scene.drafts,
      editing: scene.editing)
  }

  /// Runs `work` without holding up the screen, and then the completion that it returns.
  func inBackground(_ work: @escaping @Sendable () async -> Completion) {
    requests.append(.task(work))
  }

  /// Does something over HTTP without holding up the screen. The program waits for it before it
  /// ends, since replacing a link ends the connection before it answers with the new one.
  func call(
    _ request: @escaping @Sendable (BoardAPI) async throws(ClientError) -> Workspace.Completion
  ) {
    callCount += 1
    inBackground { [api = client.api] in
      let completion: Workspace.Completion
      do throws(ClientError) { completion = try await request(api) } catch {
        completion = { $0.scene.notice = Span(error.description, .bad) }
      }
      return { workspace in
        workspace.callCount -= 1
        completion(workspace)
      }
    }
  }

  /// Which way a key goes, and how far.
  func stride(of key: Key) -> (Direction, Int)? {
    // A card takes about three rows, unless it is compact. A panel scrolls by lines.
    let height = renderer.canvas.size.height
    let page = max(scene.isCompact || scene.detail != nil ? height - 6 : height / 3, 2)
    let half = max(page / 2, 2)
    return switch key {
    case .pageUp: (.up, page)
    case .pageDown: (.down, page)
    case .control("u"): (.up, half)
    case .control("d"): (.down, half)
    case .home, "g": (.up, Limits.boardItems)
    case .end, "G": (.down, Limits.boardItems)
    default: Direction(key).map { ($0, 1) }
    }
  }
}

/// A mode, or a group of actions that modes share. It has no state besides the workspace.
protocol WorkspaceUser {
  var workspace: Workspace { get }
}

extension WorkspaceUser {
  var client: BoardClient { workspace.client }
  var scene: Scene { workspace.scene }
  var ops: OpSender { workspace.ops }
}
