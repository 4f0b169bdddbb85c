import LiftboardJSON
import LiftboardLoad
import LiftboardSockets

/// Clients watch, and some drag at 30 Hz: dragger n holds the card `cn`, and numbers its hovers in
/// the pointer's coordinates. A few probes, spread over the audience, time them.
///
/// Safe to share because it is used only on its loop.
final class Hovering: @unchecked Sendable {
  private typealias Instant = ContinuousClock.Instant

  private static let interval = Duration.seconds(1) / 30
  private static let hoversPerGap = 8
  private static let probeCount = 5

  private let target: Target
  private let loop: EventLoop
  private let clientCount: Int
  private let draggerCount: Int
  private let seconds: Int
  /// How many hovers come before each drop, or nil for no drops.
  private let dragLength: Int?
  private let stalledCount: Int
  private let stormCount: Int
  private let sendsAttention: Bool
  private let hiddenCount: Int

  private var clients: [LeanClient] = []
  private var hovers: [[(due: Instant, sent: Instant)]] = []
  private var drops: [[Instant]] = []
  private var isMeasuring = false
  private var isDragging = true
  private var (fromDue, fromSent, confirmations) = (Histogram(), Histogram(), Histogram())
  private var (sightings, sentCount) = (0, 0)
  /// For each probe, how many times it has seen each hand move.
  private var moves: [Int: [Int]] = [:]

  init(_ settings: JSONObject) throws {
    target = try Target(settings)
    loop = try EventLoop()
    clientCount = try settings.required("clients")
    draggerCount = try settings.optional("draggers") ?? 0
    seconds = try settings.required("seconds")
    dragLength = try settings.optional("dragLength")
    stalledCount = try settings.optional("stalled") ?? 0
    stormCount = try settings.optional("storm") ?? 0
    sendsAttention = try settings.optional("attention") ?? false
    hiddenCount = try settings.optional("hidden") ?? 0
  }

  func run() async throws -> JSON {
    let joinStart = Instant.now
    for first in stride(from: 0, to: clientCount, by: 100) {
      await loop.run { [self] in join(first..<min(first + 100, clientCount)) }
      try await loop.wait { [self] in clients[first...].allSatisfy(\.isWelcomed) }
    }
    let joinTime = joinStart.duration(to: .now)
    await loop.run { [self] in begin() }
    try await Task.sleep(for: .seconds(2))

    let before = await loop.run { [self] in
      isMeasuring = true
      return traffic
    }
    var figures = try await target.meter {
      loop.execute { [self] in
        loop.schedule(at: .now + .seconds(seconds) / 3) { [self] in storm(others.prefix(stormCount))
        }
      }
      try await Task.sleep(for: .seconds(seconds))
    }
    let after = await loop.run { [self] in
      (isMeasuring, isDragging) = (false, false)
      return traffic
    }
    let each = zip(after, before).map {
      (bytes: $0.bytes - $1.bytes, updates: $0.updates - $1.updates)
    }
    let visible = each.indices.filter { !isHidden($0) }.map { each[$0] }
    figures.merge([
      "bytes": .int(each.reduce(0) { $0 + $1.bytes }),
      "joinSeconds": .double(joinTime / .seconds(1)),
      "visibleBytes": .int(visible.reduce(0) { $0 + $1.bytes } / visible.count / seconds),
      "fewestUpdates": .double(Double(visible.map(\.updates).min() ?? 0) / Double(seconds)),
    ])
    if dragLength != nil { try await loop.wait { [self] in isCaughtUp } }
    figures.merge(await loop.run { [self] in results })
    return .object(figures)
  }

  private var probes: [Int] {
    Set((0..<Self.probeCount).map { (clientCount - 1) * $0 / (Self.probeCount - 1) }).sorted()
  }

  /// Those who neither drag nor probe.
  private var others: [LeanClient] {
    let probes = probes
    return (draggerCount..<clientCount).filter { !probes.contains($0) }.map { clients[$0] }
  }

  private var traffic: [(bytes: Int, updates: Int)] {
    clients.map { ($0.bytesReceived, $0.presenceCount) }
  }

  /// Spread evenly over those who neither drag nor probe.
  private func isHidden(_ number: Int) -> Bool {
    let (index, count) = (number - draggerCount, clientCount - draggerCount)
    return index >= 0 && !probes.contains(number)
      && (index + 1) * hiddenCount / count > index * hiddenCount / count
  }

  /// There are seven different viewports.
  private func attention(of number: Int) -> JSON {
    let lists = (0..<3).filter { (number % 7 + 1) >> $0 & 1 == 1 }.map { JSON.string("list\($0)") }
    return ["visible": .bool(!isHidden(number)), "lists": .array(lists)]
  }

  private var isCaughtUp: Bool {
    drops.allSatisfy(\.isEmpty) && Set(clients.filter { !$0.wasDropped }.map(\.seq)).count == 1
  }

  private var results: JSONObject {
    [
      "p50": .double(fromDue.quantile(0.5).milliseconds),
      "p99": .double(fromDue.quantile(0.99).milliseconds),
      "p50FromSending": .double(fromSent.quantile(0.5).milliseconds),
      "dropP99": .double(confirmations.quantile(0.99).milliseconds),
      "drops": .int(confirmations.count),
      "seen": .double(Double(fromDue.count) / Double(max(sentCount * probes.count, 1))),
      "messagesPerSecond": .int(sightings / probes.count / seconds),
      "fullRateHands": .int(moves.values.map { $0.count { $0 >= seconds * 25 } }.min() ?? 0),
      "dropped": .int(clients.count(where: \.wasDropped)),
      "missedEvents": .int(clients.count(where: \.missedEvents)),
      "rejoined": .int(others.prefix(stormCount).count(where: \.isWelcomed)),
    ]
  }

  private func join(_ numbers: Range<Int>) {
    for number in numbers {
      let board = target.boards[number % target.boards.count]
      clients.append(LeanClient(number: number, on: board, of: target, loop: loop))
      if sendsAttention { clients[number].attention = attention(of: number) }
      clients[number].connect()
    }
  }

  private func begin() {
    hovers = Array(repeating: [], count: draggerCount)
    drops = Array(repeating: [], count: draggerCount)
    for client in others.suffix(stalledCount) { client.stopReading() }
    let (start, probes) = (Instant.now, probes)
    for number in Set(probes + (0..<draggerCount)) {
      var seen = probes.contains(number) ? Array(repeating: 0, count: draggerCount) : []
      clients[number].inflates = !seen.isEmpty
      clients[number].onMessage = { [self] message in
        if message.starts(with: #"{"type":"result""#) {
          let due = drops[number].removeFirst()
          if isMeasuring { confirmations.add(due.duration(to: .now)) }
        } else if !seen.isEmpty {
          time(message, probe: number, seen: &seen)
        }
      }
    }
    for number in 0..<draggerCount {
      clients[number].send([#"{"type":"lift","items":["c\#(number)"]}"#])
      drag(number, due: start + Self.interval * number / draggerCount)
    }
  }

  private func drag(_ number: Int, due: Instant) {
    loop.schedule(at: due) { [self] in
      guard isDragging else { return }
      let count = hovers[number].count
      let gap = (count + number) / Self.hoversPerGap + number
      let aim = #"{"in":"list\#(gap % 3)","after":"c\#(gap % 199)","index":\#(gap % 60)}"#
      let point = #"["c\#(number)",\#(count / 1000),\#(count % 1000)]"#
      var messages = [#"{"type":"hover","to":\#(aim),"operation":"move","at":\#(point)}"#]
      if let dragLength, (count + number) % dragLength == 0 {
        drops[number].append(due)
        messages += [
          #"{"type":"op","id":"o\#(count)","kind":"drop","items":[{"move":"c\#(number)"}],"to":\#(aim)}"#,
          #"{"type":"lift","items":["c\#(number)"]}"#,
        ]
      }
      hovers[number].append((due, .now))
      if isMeasuring { sentCount += 1 }
      clients[number].send(messages)
      drag(number, due: due + Self.interval)
    }
  }

  /// A hover that was merged away counts as seen when a later one is. With attention, a hand that has
  /// not come for a second was not among those shown, and is timed from when it comes.
  private func time(_ message: Bytes, probe: Int, seen: inout [Int]) {
    let now = Instant.now
    if isMeasuring { sightings += 1 }
    var offset = 0
    while let next = message.end(of: #"["c"#, from: offset) {
      offset = next
      guard let number = message.number(at: next), number.value < seen.count,
        let high = message.number(at: number.end + 2), let low = message.number(at: high.end + 1),
        case let count = high.value * 1000 + low.value + 1, count > seen[number.value]
      else { continue }
      if sendsAttention, count - seen[number.value] > 30 { seen[number.value] = count - 1 }
      if isMeasuring {
        moves[probe, default: Array(repeating: 0, count: seen.count)][number.value] += 1
      }
      for hover in hovers[number.value][seen[number.value]..<count] where isMeasuring {
        fromDue.add(now - hover.due)
        fromSent.add(now - hover.sent)
      }
      seen[number.value] = count
    }
  }

  /// A few at each turn of the loop, so that the generator's own work does not hold up the drags.
  private func storm(_ clients: ArraySlice<LeanClient>) {
    for client in clients.prefix(10) { client.connect() }
    if clients.count > 10 { loop.later { [self] in storm(clients.dropFirst(10)) } }
  }
}
