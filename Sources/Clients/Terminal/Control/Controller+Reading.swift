import LiftboardCore

extension Controller {
  mutating func openFocus() {
    guard let id = scene.focus else { return }
    let isCard = scene.board[id]?.kind == .card
    scene.page = Page(topic: .item(id), feed: Feed(isCard ? .comments(on: id) : .activity(of: id)))
  }

  mutating func read(_ page: Page, _ key: Key) {
    if let (direction, count) = stride(of: key) {
      guard direction.isVertical else { return }
      let line = (page.firstLine + direction.step * count).clamped(to: 0...renderer.lastPageLine)
      scene.page?.firstLine = line
      if line == renderer.lastPageLine { scene.page?.feed?.wantOlder() }
    } else if key == .tab, let card = scene.currentCard, page.item == card {
      let showsComments = page.feed?.source == .comments(on: card)
      scene.page?.feed = Feed(showsComments ? .activity(of: card) : .comments(on: card))
    } else if page.item != nil, let change = Self.changeOfItem(for: key) {
      if mayEdit() { change(&self) }
    } else if page.item != nil, key == "y" {
      copyLinkToCard()
    } else {
      scene.page = nil
    }
  }

  /// Fetches the open page's comments or activity, if they may be out of date.
  mutating func freshenFeed() {
    guard let query = scene.page?.feed?.takeQuery() else { return }
    fetchCount += 1
    requests.append(
      .errand { [api = client.api, number = fetchCount] in
        let answer = await query.fetch(from: api)
        return { if $0.fetchCount == number { $0.scene.page?.feed?.receive(answer) } }
      })
  }
}
