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
    switch board.childCount(of: .board) < 2 ? 0 : random.number(below: 26) {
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
    default:
      action = .undo(random.pick(Array(opIDs.suffix(4))) ?? "nothing")
    }
    opIDs.append(try session.submit(action, base: base))
    return backlog.last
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
      ["unique": true],
    ]
    let title: JSONObject = ["title": .string("\(random.number(below: 5))")]
    return item?.kind == .list ? random.pick(rules) ?? title : title
  }

  private mutating func newID() -> ItemID {
    itemCount += 1
    return ItemID(rawValue: "\(peer.rawValue)\(itemCount)")
  }
}
