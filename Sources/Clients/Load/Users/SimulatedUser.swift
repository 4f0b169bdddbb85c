import LiftboardClient
import LiftboardCore
import LiftboardProtocol
import LiftboardSockets
import LiftboardSystem

/// A real client, driven as a person would use it. Each action has a time at which it is due,
/// and every latency is counted from that, so a late generator cannot hide server delays.
///
/// Safe to send because, once it has joined, it is used only on its client's loop.
final class SimulatedUser: @unchecked Sendable {
  private typealias Instant = ContinuousClock.Instant

  private static let hoverInterval = Duration.seconds(1) / 30
  private static let stormInterval = Duration.seconds(2)

  let client: BoardClient
  let observer: Observer

  private let peer: PeerID
  private let behavior: Behavior
  private let testBoard: TestBoard
  private let recorder: Recorder
  private var random: SeededRandom
  private var isStopped = false
  private var uploads: [Task<Void, Never>] = []

  init(
    number: Int, behavior: Behavior, isWitness: Bool, seed: Int, in testBoard: TestBoard,
    options: ClientOptions, recorder: Recorder
  ) async throws(ClientError) {
    var options = options
    observer = Observer(
      hoverTimer: testBoard.hoverTimer, recorder: recorder, isWitness: isWitness,
      keepsReplica: behavior.keepsReplica)
    options.tap = observer
    // The witness times every hand, and so is sent them all.
    let inView = testBoard.lists.indices.filter(behavior.listsInView.contains).map {
      testBoard.lists[$0]
    }
    options.attention = isWitness ? nil : Attention(isVisible: behavior.isVisible, lists: inView)
    client = try await .connect(
      to: testBoard.api.link, as: "Simulated \(number + 1)", options: options)
    peer = client.state.peer
    random = SeededRandom(seed: seed &* 1_000_003 &+ number)
    (self.behavior, self.testBoard, self.recorder) = (behavior, testBoard, recorder)
  }

  func start(at start: ContinuousClock.Instant) {
    client.loop.execute { [self] in
      if behavior.stopsReading { client.setReading(false) }
      if behavior.joinsStorms { storm(at: start + Self.stormInterval) }
      think(from: start)
    }
  }

  /// Returns once its uploads are over.
  func stop() async {
    let uploads = await client.loop.run { [self] in
      isStopped = true
      client.release()
      client.setReading(true)
      return self.uploads
    }
    for upload in uploads { await upload.value }
  }

  private func when(_ due: Instant, _ act: @escaping () -> Void) {
    client.loop.schedule(at: due) { [self] in
      guard !isStopped else { return }
      recorder.record(.lateness, since: due)
      act()
    }
  }

  private func think(from moment: Instant) {
    guard let choice = random.pick(behavior.choices) else { return }
    let due = moment + .milliseconds(Int.random(in: behavior.thinking, using: &random))
    when(due) { [self] in act(choice, due: due) }
  }

  private func act(_ choice: Behavior.Choice, due: Instant) {
    let state = client.state
    guard let path = DragPath(over: testBoard.columns(on: state.board), using: &random) else {
      add(to: Destination(in: testBoard.lists[0]), due: due)
      return think(from: due)
    }
    switch choice {
    case .drag, .copy:
      client.lift([path.pointer.item])
      let steps = Int.random(in: behavior.dragSteps, using: &random)
      return drag(along: path, copying: choice == .copy, steps: steps, due: due)
    case .type:
      let (card, base, done) = (path.pointer.item, state.position, due + .milliseconds(800))
      return when(done) { [self] in
        let title = TestBoard.title(random.number(below: 1000))
        observer.expect(client.edit(card, fields: ["title": .string(title)], base: base), due: nil)
        think(from: done)
      }
    case .point:
      return point(along: path, steps: Int.random(in: 10..<40, using: &random), due: due)
    case .add: add(to: path.destination, due: due)
    case .upload: upload(to: path.destination, due: due)
    case .reconnect: client.interrupt()
    }
    think(from: due)
  }

  private func drag(along path: DragPath, copying: Bool, steps: Int, due: Instant) {
    var path = path
    guard steps > 0 else { return letGo(of: path, copying: copying, due: due) }
    if random.oneIn(40) { path.changeMind(using: &random) }
    path.step(using: &random)
    // Old cards go to the archive as new ones come, so the lists keep their size.
    let isTidying = steps == 1 && !copying && path.cardCount > testBoard.cardCount * 5 / 4
    client.hover(
      over: isTidying ? Destination(in: .archive) : path.destination, copying: copying,
      at: path.pointer)
    if observer.isLive { testBoard.hoverTimer.hovered(path.pointer, by: peer, due: due) }
    recorder.count(.hovers)
    let next = due + Self.hoverInterval
    when(next) { [self] in drag(along: path, copying: copying, steps: steps - 1, due: next) }
  }

  private func point(along path: DragPath, steps: Int, due: Instant) {
    var path = path
    path.step(using: &random)
    client.point(at: steps > 0 ? path.pointer : nil)
    guard steps > 0 else { return think(from: due) }
    let next = due + .milliseconds(100)
    when(next) { [self] in point(along: path, steps: steps - 1, due: next) }
  }

  private func expect(making receipt: Receipt, due: Instant) {
    testBoard.note(made: receipt.items)
    observer.expect(receipt, making: true, due: due)
  }

  private func letGo(of path: DragPath, copying: Bool, due: Instant) {
    testBoard.hoverTimer.letGo(by: peer)
    if random.oneIn(8) {
      client.release()
    } else if let receipt = client.drop() {
      if copying { expect(making: receipt, due: due) } else { observer.expect(receipt, due: due) }
    }
    think(from: due)
  }

  private func add(to destination: Destination, due: Instant) {
    let card = DropItem.card(TestBoard.title(random.number(below: 1000)))
    expect(making: client.drop([card], at: destination), due: due)
  }

  private func upload(to destination: Destination, due: Instant) {
    let bytes = [UInt8](
      repeating: UInt8(random.number(below: 256)), count: 1 + random.number(below: 512 << 10))
    let file = OutgoingFile(name: "Notes \(uploads.count + 1).bin", bytes: bytes)
    let receipt = client.drop([file.dropItem], at: destination)
    expect(making: receipt, due: due)
    uploads.append(
      Task { [client, recorder] in
        let status = try? await client.fulfil(receipt, with: file).status
        if status != .refused { recorder.count(status == nil ? .failedUploads : .uploads) }
      })
  }

  private func storm(at due: Instant) {
    when(due) { [self] in
      client.interrupt()
      storm(at: due + Self.stormInterval)
    }
  }
}
