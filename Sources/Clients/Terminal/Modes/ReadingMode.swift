import LiftboardClient
import LiftboardCore

/// The keys of an open panel: a card, the activity or the help.
struct ReadingMode: WorkspaceUser {
  let workspace: Workspace

  func handle(_ key: Key) {
    guard let detail = scene.detail else { return }
    if let (direction, count) = workspace.stride(of: key) {
      guard direction.isVertical else { return }
      let last = workspace.renderer.lastDetailLine
      let line = (detail.firstLine + direction.step * count).clamped(to: 0...last)
      scene.detail?.firstLine = line
      if line == last { scene.detail?.feed?.wantOlder() }
    } else if key == .tab, let card = scene.currentCard, detail.item == card {
      let showsComments = detail.feed?.source == .comments(on: card)
      scene.detail?.feed = Feed(showsComments ? .activity(of: card) : .comments(on: card))
    } else if detail.item != nil, let change = ItemActions(workspace: workspace).change(for: key) {
      if scene.mayEdit() { change() }
    } else if detail.item != nil, key == "y" {
      LinkActions(workspace: workspace).copyLinkToCard()
    } else {
      scene.detail = nil
    }
  }

  /// Fetches the open panel's comments or activity, if they may be out of date.
  func refreshFeed() {
    guard let query = scene.detail?.feed?.takeQuery() else { return }
    workspace.fetchCount += 1
    workspace.inBackground { [api = client.api, number = workspace.fetchCount] in
      let answer = await query.fetch(from: api)
      return { if $0.fetchCount == number { $0.scene.detail?.feed?.receive(answer) } }
    }
  }
}
