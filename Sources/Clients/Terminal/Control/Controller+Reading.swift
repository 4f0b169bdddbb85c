import LiftboardCore

extension Controller {
  mutating func openFocus() {
    guard let id = scene.focus else { return }
    let isCard = scene.board[id]?.kind == .card
    scene.detail = DetailPanel(
      topic: .item(id), feed: Feed(isCard ? .comments(on: id) : .activity(of: id)))
  }

  mutating func read(_ detail: DetailPanel, _ key: Key) {
    if let (direction, count) = stride(of: key) {
      guard direction.isVertical else { return }
      let line = (detail.firstLine + direction.step * count).clamped(
        to: 0...renderer.lastDetailLine)
      scene.detail?.firstLine = line
      if line == renderer.lastDetailLine { scene.detail?.feed?.wantOlder() }
    } else if key == .tab, let card = scene.currentCard, detail.item == card {
      let showsComments = detail.feed?.source == .comments(on: card)
      scene.detail?.feed = Feed(showsComments ? .activity(of: card) : .comments(on: card))
    } else if detail.item != nil, let change = Self.changeOfItem(for: key) {
      if mayEdit() { change(&self) }
    } else if detail.item != nil, key == "y" {
      copyLinkToCard()
    } else {
      scene.detail = nil
    }
  }

  /// Fetches the open page's comments or activity, if they may be out of date.
  mutating func freshenFeed() {
    guard let query = scene.detail?.feed?.takeQuery() else { return }
    fetchCount += 1
    requests.append(
      .errand { [api = client.api, number = fetchCount] in
        let answer = await query.fetch(from: api)
        return { if $0.fetchCount == number { $0.scene.detail?.feed?.receive(answer) } }
      })
  }
}
