import LiftboardClient
import LiftboardCore
import LiftboardJSON
import LiftboardProtocol
import LiftboardSystem

/// The real client session, and somebody who does whatever comes to mind on what it is showing.
struct SimulatedPerson {
  let peer: PeerID
  let role: Role
  var session: Session
  var socket: SimulatedSocket?
  /// Until this uptime they read nothing and do not reconnect, though they go on acting.
  var deafUntil = Duration.zero
  var backlog: [Op] { session.outbox.ops }

  private var opIDs: [String] = []
  private var itemCount = 0

  init(_ name: String, as role: Role) {
    self.role = role
    peer = PeerID(rawValue: name)
    session = Session(key: role.rawValue, secret: name, name: name)
  }

  /// Returns the op, if it made one.
  mutating func act(using random: inout SeededRandom) throws -> Op? {
    guard let live = session.liveBoard else { return nil }
    let board = live.board
    let items = [ItemID.board, .archive].flatMap(board.subtree).filter { !$0.isRoot }
    let cards = items.filter { board[$0]?.kind != .list }
    let item = random.pick(random.oneIn(4) ? items : cards) ?? "nothing"
    let destination = aim(on: board, among: cards, using: &random)
    var base: Position? = live.position

    let action: Op.Action
    switch board.childCount(of: .board) < 2 ? 0 : random.number(below: 34) {
    case 0:
      action = .drop(Drop([.new(newID(), fields: ["kind": "list"])], to: Destination(in: .board)))
    case 1...3:
      action = .drop(
        Drop([.new(newID(), fields: ["kind": "card", "title": "New"])], to: destination))
    case 4:
      let promise = FilePromise(name: "file", mediaType: .unknown, size: 1)
      action = .drop(Drop([.promise(newID(), promise)], to: destination))
    case 5...8:
      let others = random.oneIn(3) ? items.filter { $0 != item && random.oneIn(5) } : []
      action = .drop(Drop(([item] + others).map { .move($0) }, to: destination))
    case 9...12:
      if random.oneIn(2) { session.lift([item], base: nil) }
      session.hover(Hover(destination: destination, wantsCopy: items.count < 40 && random.oneIn(3)))
      return nil
    case 13...15:
      var copy = self
      guard let dropped = session.letGo(base: nil, makingID: { copy.newID() }) else { return nil }
      (action, base, itemCount) = (.drop(dropped.drop), dropped.base, copy.itemCount)
    case 16...18:
      let edited = random.pick(items) ?? item
      action = .edit(Edit(edited, fields: fields(for: board[edited], using: &random)))
    case 19, 21:
      action = .delete([random.pick(board.children(of: .archive)) ?? item])
    case 22:
      action = .drop(Drop([.move(item)], to: Destination(in: .archive)))
    case 20:
      action = .comment(on: item, "Hm")
    case 23:
      let others = cards.filter { $0 != item && random.oneIn(4) }
      action = .edit(Edit([item] + others, cardPatch(using: &random)))
    case 24, 25:
      let patch = cardPatch(using: &random)
      action = .drop(Drop([.move(item)], to: random.oneIn(2) ? nil : destination, edit: patch))
    case 26:
      session.lift([item], base: nil)
      session.hover(Hover(destination: nil, edit: cardPatch(using: &random)))
      return nil
    case 27...29:
      action = vote(on: board, among: cards, using: &random)
    case 30:
      action = .editComment(item, id: random.number(below: board.seq + 1), "Hm, no")
    default:
      action = .undo(random.pick(Array(opIDs.suffix(4))) ?? "nothing")
    }
    opIDs.append(try session.submit(action, base: base))
    return backlog.last
  }

  /// Points, scrolls, follows somebody or hides the tab. Ana never sends her attention.
  mutating func lookAround(at peers: [PeerID], using random: inout SeededRandom) {
    let board = session.replica.board
    let lists = board.children(of: .board)
    guard random.oneIn(2), peer.rawValue != "ana" else {
      let item = random.pick(lists.flatMap(board.subtree))
      let pointer = item.map { Pointer(over: $0, x: random.number(below: 2), y: 0) }
      socket?.toServer +=
        session.status == .live
        ? [ClientMessage.point(Point(random.oneIn(4) ? nil : pointer)).encoded()] : []
      return
    }
    session.attend(
      Attention(
        isVisible: !random.oneIn(4),
        lists: random.oneIn(4) ? nil : lists.filter { _ in random.oneIn(2) },
        following: random.oneIn(3) ? random.pick(peers) : nil))
  }

  private func aim(on board: Board, among items: [ItemID], using random: inout SeededRandom)
    -> Destination
  {
    let lists = board.children(of: .board)
    let choices = [[.archive, .board], items, items, lists, lists, lists]
    let container = random.pick(choices).flatMap { random.pick($0) } ?? .archive
    let siblings = board.children(of: container)
    let index = random.number(below: siblings.count + 1)
    return Destination(
      in: container, after: index == 0 ? .top : .item(siblings[index - 1]),
      before: index < siblings.count ? siblings[index] : nil, index: index)
  }

  private func fields(for item: Item?, using random: inout SeededRandom) -> JSONObject {
    let rules: [JSONObject] = [
      ["limit": .int(random.number(below: 5))], ["locked": .bool(random.oneIn(3))],
      ["unique": true], ["onEnter": ["fields": ["done": true], "add": ["assignees": ["$me"]]]],
      ["onLeave": ["fields": ["done": .null]]], ["onEnter": .null],
    ]
    let title: JSONObject = ["title": .string("\(random.number(below: 5))")]
    return item?.kind == .list ? random.pick(rules) ?? title : title
  }

  private func cardPatch(using random: inout SeededRandom) -> Patch {
    let value = JSON.string("\(random.number(below: 3))")
    let patches = [
      Patch(fields: ["title": value]), Patch(add: ["labels": [value]]),
      Patch(remove: ["labels": [value]]), Patch(merge: ["custom": ["Cost": value]]),
      Patch(merge: ["custom": ["Owner": random.oneIn(3) ? .null : value]]),
    ]
    return random.pick(patches) ?? Patch()
  }

  /// Everyone votes as the same person, so that they compete for one budget.
  private mutating func vote(
    on board: Board, among cards: [ItemID], using random: inout SeededRandom
  )
    -> Op.Action
  {
    guard let person = board.children(of: .people).first else {
      return .drop(Drop([.new(newID(), fields: ["kind": "person"])], to: Destination(in: .people)))
    }
    guard board[.board]?.fields["voteBudget"] != nil else {
      return .edit(Edit(.board, fields: ["voteBudget": 2]))
    }
    let card = random.pick(cards) ?? "nothing"
    let voted = random.pick(cards.filter { $0 != card && board[$0]?.votes(by: person) ?? 0 > 0 })
    return .vote(Vote(by: person, on: card, off: random.oneIn(2) ? voted : nil))
  }

  private mutating func newID() -> ItemID {
    itemCount += 1
    return ItemID(rawValue: "\(peer.rawValue)\(itemCount)")
  }
}
