import LiftboardCore
import LiftboardProtocol
import LiftboardRecords
import LiftboardRoom
import LiftboardSockets
import LiftboardWebSocket

/// Runs one room in the real world: it gives it the clock, the store and the sockets.
///
/// Safe to send because it is used only on its shard's loop.
final class Host: @unchecked Sendable {
  enum Recipient {
    case member(Member)
    case request((Answer.Outcome) -> Void)
  }

  /// How long a board that nobody is using stays in memory.
  private static let idleTime = Duration.seconds(30)

  let id: String
  unowned let shard: Shard
  var room: Room

  /// Everyone who has been welcomed, in no order.
  var audience: [Member] = []
  var recipients: [Caller: Recipient] = [:]
  var lobby = Lobby()
  var pacer: Pacer
  let flushAlarm = Alarm()
  var checkpoints: Checkpoints
  private(set) var members: [PeerID: Member] = [:]
  private(set) var isClosed = false

  private var isTurnDue = false
  private let expiryAlarm = Alarm()
  private let idleAlarm = Alarm()

  init(_ id: String, _ stored: StoredBoard, on shard: Shard) {
    let settings = shard.services.settings
    self.id = id
    self.shard = shard
    room = Room(
      stored, placeholderTimeout: settings.placeholderTimeout, fileLimit: settings.fileLimit,
      at: .now)
    pacer = Pacer(pinnedTo: settings.tick)
    checkpoints = Checkpoints(lastSeq: stored.checkpointSeq)
  }

  // MARK: Coming and going

  func admit(_ member: Member, since position: Position?) {
    members[member.author.peer]?.dismiss(.superseded)
    members[member.author.peer] = member
    recipients[member.caller] = .member(member)
    room.join(member.author)
    lobby.arrivals.append((member, position))
    roomChanged()
  }

  func remove(_ member: Member) {
    members[member.author.peer] = nil
    recipients[member.caller] = nil
    if let seat = member.seat.take() {
      audience.swapAt(seat, audience.count - 1)
      audience.removeLast()
      if seat < audience.count { audience[seat].seat = seat }
    }
    room.leave(member.author.peer, at: .now)
    roomChanged()
  }

  /// Lets a request ask something of the room that is answered once it is on disk.
  func ask(_ question: (inout Room, Caller) -> Void, reply: @escaping (Answer.Outcome) -> Void) {
    let caller = shard.makeCaller()
    recipients[caller] = .request(reply)
    question(&room, caller)
    roomChanged()
  }

  /// Sends everyone away, and forgets the board. What is not on disk yet gets no answer.
  func close(_ reason: CloseReason) {
    isClosed = true
    shard.forget(self)
    for member in members.values { member.dismiss(reason) }
    for case .request(let reply) in exchange(&recipients, with: [:]).values { reply(.notStored) }
    for alarm in [flushAlarm, expiryAlarm, idleAlarm] { alarm.cancel() }
    lobby = Lobby()
  }

  // MARK: Turns

  /// The room's output is taken after the loop has read all that is ready, so that it is gathered.
  func roomChanged() {
    guard !exchange(&isTurnDue, with: true) else { return }
    shard.loop.later { [self] in
      isTurnDue = false
      if !isClosed { takeTurn() }
    }
  }

  private func takeTurn() {
    startStoring()
    flushWhenDue()
    expiryAlarm.set(to: room.nextExpiry.map { Moment.origin + $0 }, on: shard.loop) { [self] in
      room.expirePlaceholders(at: .now)
      roomChanged()
    }
    idleAlarm.set(to: isIdle ? .now + Self.idleTime : nil, on: shard.loop) { [self] in
      if isIdle { close(.unavailable) }
    }
  }

  private var isIdle: Bool { recipients.isEmpty && room.isIdle }
}
