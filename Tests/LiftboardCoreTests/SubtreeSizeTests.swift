import LiftboardCoordinator
import LiftboardCore
import LiftboardJSON
import Testing

/// What the board and its state keep up to date must equal what a walk of the tree finds.
@Suite struct SubtreeSizeTests {
  private struct SeededRandom: RandomNumberGenerator {
    var state: UInt64

    mutating func next() -> UInt64 {
      state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
      return state ^ state >> 33
    }
  }

  @Test(arguments: 0..<10) func totalsAndConflictsSurviveRandomOps(seed: UInt64) {
    let story = Story()
    var random = SeededRandom(state: seed)
    var results: [(Person, OpResult)] = []
    for step in 0..<200 {
      let ids = [ItemID.board, .archive].flatMap(story.board.subtree)
      func any() -> ItemID { ids.randomElement(using: &random) ?? .board }
      let (person, new) = (
        Bool.random(using: &random) ? Person.ana : .ben, ItemID(rawValue: "n\(step)")
      )
      var action: Op.Action
      switch Int.random(in: 0..<9, using: &random) {
      case 0: action = .drop(Drop([.card(new)], to: Destination(in: any())))
      case 1: action = .drop(Drop([.file(new)], to: Destination(in: any())))
      case 2: action = .drop(Drop([.copy(any(), as: new)], to: Destination(in: any())))
      case 3: action = .drop(Drop([.move(any())], to: Destination(in: .archive)))
      case 4: action = .edit(Edit(any(), fields: ["title": step % 2 == 0 ? .null : "t\(step)"]))
      case 5: action = .delete([any()])
      default: action = .drop(Drop([.move(any())], to: Destination(in: any())))
      }
      if step % 7 == 6, let last = results.last(where: { $0.0 == person }) {
        action = .undo(last.1.id)
      }
      results.append((person, story.act(person, action)))
      if step % 5 == 0, let waiting = ids.first(where: { story.board[$0]?.kind == .placeholder }) {
        story.fulfil(waiting)
      }
      if step % 20 == 19 { check(story, base: Int.random(in: 0...story.seq, using: &random)) }
    }
  }

  private func check(_ story: Story, base: Int) {
    let board = story.board
    func levels(_ id: ItemID) -> Int {
      board[id]?.kind == .card ? 1 + (board.children(of: id).map(levels).max() ?? 0) : 0
    }
    func isByBen(_ writers: ConflictIndex.LastWriters) -> Bool {
      writers.stamps.contains { $0.seq > base && $0.author != Person.ana.author }
    }
    let reloaded = BoardState(board: board, conflicts: story.state.conflicts)
    #expect(board.textBytes == board.ids.reduce(0) { $0 + (board[$1]?.textBytes ?? 0) })
    for id in board.ids where !id.isRoot {
      let (size, subtree) = (board.subtreeSize(of: id), board.subtree(id))
      #expect(size.items == subtree.count)
      #expect(size.textBytes == subtree.reduce(0) { $0 + (board[$1]?.textBytes ?? 0) })
      if board[id]?.kind == .card { #expect(size.cardLevels == levels(id)) }

      let writes = subtree.compactMap { story.state.conflicts.writes[$0] }
      let expected: Refusal.Reason? =
        writes.contains { isByBen($0.placed) }
        ? .moved : writes.contains { $0.edited.values.contains(where: isByBen) } ? .edited : nil
      for state in [story.state, reloaded] {
        let reason = story.preview(.ana, .delete([id]), base: base, on: state).refusals.first?
          .reason
        #expect((reason == .misfit ? nil : reason) == expected)
      }
    }
  }

  @Test func aCopyOfABoardDoesNotChangeWithIt() {
    let story = Story()
    let cards = (0..<600).map { ItemID(rawValue: "n\($0)") }
    story.drop(.ana, cards.map { .card($0) }, in: "doing")
    let copy = story.board
    story.drop(.ana, cards.suffix(300).map { .move($0) }, in: "a")
    story.edit(.ana, "n599", ["title": "Changed"])
    #expect(copy.children(of: "doing") == cards && copy["n599"]?.title == "n599")
    #expect(copy.subtreeSize(of: "doing").items == 601)
    #expect(story.board.subtreeSize(of: "doing").items == 301)
  }
}
