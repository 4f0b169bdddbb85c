import LiftboardClient
import LiftboardCore
import LiftboardJSON
import LiftboardProtocol
import Testing

@Suite struct SessionTests {
  private var session = Session(key: "key", secret: "secret", name: "Ana")
  private let toDone = Destination(in: "done")

  init() throws {
    session.socketOpened()
    try hear(.welcome(.sample(seq: 0), .sample))
    _ = session.takeOutgoing()
  }

  private var shown: Board { session.liveBoard?.board ?? Board(title: "") }

  @discardableResult
  private mutating func hear(_ message: ServerMessage) throws -> [Update] {
    var updates: [Update] = []
    try session.receive(message, into: &updates)
    return updates
  }

  private mutating func reconnect(_ welcome: Welcome, _ snapshot: Snapshot? = nil) throws {
    _ = session.socketClosed(cause: "it hung up")
    session.socketOpened()
    try hear(.welcome(welcome, snapshot))
  }

  @Test mutating func aDropShowsAtOnceAndIsTakenBackIfRefused() throws {
    let op = try session.submit(.drop(Drop([.move("a")], to: toDone)), base: nil)
    #expect(shown.children(of: "done") == ["a"])
    #expect(session.liveBoard?.pendingItems == ["a"])
    #expect(session.replica.board.children(of: "done") == [])

    try hear(.result(OpResult(id: op, status: .refused, seq: 0, refusals: [])))
    #expect(shown.children(of: "todo") == ["a", "b"])
  }

  // Ana                  Ben
  // moves a to done
  // gets her event       moves a back
  // gets his event, and no result yet
  @Test mutating func aDropWhoseEventHasComeNoLongerCoversLaterOnes() throws {
    let op = try session.submit(.drop(Drop([.move("a")], to: toDone)), base: nil)
    try hear(
      .events([
        .sample(seq: 1, op: op, by: .ana, [.place(["a"], in: "done", after: nil)]),
        .sample(seq: 2, [.place(["a"], in: "todo", after: "b")]),
      ]))
    #expect(shown.children(of: "todo") == ["b", "a"])
  }

  @Test mutating func aServerWithoutFeaturesIsSentNothingThatItWouldMisread() throws {
    let released: JSON = [
      "type": "welcome", "peer": "ana", "role": "editor", "history": "h1", "seq": 0,
      "fileToken": "",
    ]
    try hear(ServerMessage(json: released))
    #expect(session.liveBoard?.features == [])
    let done = Patch(fields: ["done": true])
    let actions: [Op.Action] = [
      .edit(Edit(["a", "b"], done)), .edit(Edit(["a"], Patch(merge: ["custom": ["Cost": "3"]]))),
      .drop(Drop([.move("a")], to: toDone, edit: done)),
    ]
    for action in actions {
      #expect(throws: ClientError.self) { try session.submit(action, base: nil) }
    }
    session.point(at: Pointer(over: "a", x: 0, y: 0))
    session.show(PeerStatus(["open": "a"]))
    #expect(session.takeOutgoing() == [])
  }

  @Test mutating func aPointerAndAStatusAreSentAgainAfterABreak() throws {
    let (pointer, status) = (Pointer(over: "a", x: 0, y: 0), PeerStatus(["open": "a"]))
    session.point(at: pointer)
    session.show(status)
    try reconnect(.sample(seq: 0))
    #expect(session.takeOutgoing().suffix(2) == [.point(Point(pointer)), .status(status)])
  }

  @Test mutating func aPeersOpOfTheSameIDIsNotMistakenForOurs() throws {
    let op = try session.submit(.drop(Drop([.move("a")], to: toDone)), base: nil)
    try hear(.events([.sample(seq: 1, op: op, by: .ben, [.put("b", fields: ["done": true])])]))
    #expect(shown.children(of: "done") == ["a"])
  }

  @Test mutating func aReconnectResumesThenSendsTheOpsThenTheDrag() throws {
    let edit = Op.Action.edit(Edit("b", fields: ["done": true]))
    let op = try session.submit(edit, base: nil)
    session.lift(["a"], base: nil)
    session.hover(Hover(destination: toDone))
    try reconnect(.sample(seq: 0))

    let since = Position(history: "h1", seq: 0)
    #expect(
      session.takeOutgoing() == [
        .hello(Hello(key: "key", client: "secret", name: "Ana", since: since)),
        .op(Op(id: op, edit)), .lift(Lift(items: ["a"], base: 0)),
        .hover(Hover(destination: toDone)),
      ])
  }

  @Test mutating func hoversThatWaitAreMerged() {
    session.lift(["a"], base: nil)
    session.hover(Hover(destination: Destination(in: "todo")))
    session.hover(Hover(destination: toDone))
    #expect(session.takeOutgoing().dropFirst() == [.hover(Hover(destination: toDone))])
  }

  @Test mutating func aDragFromBeforeASnapshotIsJudgedOnTheHistoryOfItsLift() throws {
    session.lift(["a"], base: nil)
    session.hover(Hover(destination: toDone))
    try reconnect(.sample(seq: 0, history: "h2"), .sample)
    let landing = session.letGo(base: nil, makingID: ItemID.random)
    #expect(landing?.base?.history == "h1")
  }

  @Test mutating func closingAnswersWhatIsWaitingAndTakesNoMore() throws {
    let error = ClientError(.denied, "No.")
    let op = try session.submit(.delete(["a"]), base: nil)
    #expect(session.close(error) == [.answer(op: op, .failure(error)), .status(.closed(error))])
    var closed = session
    #expect(throws: error) { try closed.submit(.delete(["b"]), base: nil) }
  }

  @Test func anOpThatTheServerWouldHangUpOverIsNeverSent() {
    var session = session
    let huge = JSON.string(String(repeating: "x", count: Limits.messageBytes))
    #expect(throws: ClientError.self) {
      try session.submit(.edit(Edit("a", fields: ["title": huge])), base: nil)
    }
    #expect(session.outbox.isEmpty)
  }

  @Test func waitsDifferAndStayShortThroughAFailover() {
    var backoff = Backoff()
    let waits = (0..<1100).map { _ in backoff.nextDelay() }
    #expect(waits[0] <= .milliseconds(250))
    #expect(
      waits[10..<200].allSatisfy((Duration.milliseconds(299) ... .milliseconds(1500)).contains))
    #expect(waits[1050...].allSatisfy((Duration.seconds(1) ... .seconds(8)).contains))
    #expect(Set(waits[10...]).count > 1)
  }
}
