import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardJSON
import LiftboardProtocol
import LiftboardQuery

/// Tells the others where this terminal's user is, and keeps the timer on the server's clock.
struct PresenceActions: WorkspaceUser {
  let workspace: Workspace

  /// Call it after drawing. The client sends only what has changed.
  func refresh() {
    client.point(at: scene.focus.map { Pointer(over: $0, x: 500, y: 500) })
    var status = PeerStatus()
    status.members["open"] = (scene.detail?.item == nil ? nil : scene.currentCard).map {
      .string($0.rawValue)
    }
    status.members["typing"] = typingPlace.map { .string($0.rawValue) }
    client.show(status)
    if scene.live.features.contains(.attention) {
      client.attend(Attention(lists: workspace.renderer.shownLists))
    }
    if scene.timer?.isPaused == false, scene.clockOffset == nil { askForTime() }
  }

  private var typingPlace: ItemID? {
    guard case .typing(let prompt) = scene.mode else { return scene.editing?.purpose.items.first }
    return prompt.purpose.items.first
  }

  private func askForTime() {
    scene.clockOffset = 0
    workspace.inBackground { [api = client.api] in
      let offset = (try? await api.serverTime()).map { $0 - LocalTime.now.unixSeconds }
      return { $0.scene.clockOffset = offset ?? 0 }
    }
  }
}
