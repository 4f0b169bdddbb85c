import LiftboardCore

/// Which hands are shown to the clients that have the same lists in view. A hand stays until it ends,
/// or until one that matters more has waited for its place.
struct HandSelection {
  private struct Shown {
    let entry: PeerIndex.Entry
    /// Until then it counts as in view, so a hand that crosses other lists does not flicker.
    var inViewUntil = Duration.zero
  }

  /// How often shown hands can give way to others.
  static let reviewInterval = Duration.milliseconds(250)
  /// A pointer that has not moved for this long gives way to one that has.
  static let stillTime = Duration.seconds(3)
  private static let graceTime = Duration.seconds(1)
  private static let topRank = 3

  /// Nil stands for the whole board.
  let lists: Set<ItemID>?
  /// The hands that are shown, sorted by id.
  private(set) var entries: [PeerIndex.Entry]
  private var shown: [Shown]
  private var nextReview = Duration.zero

  /// It begins with the hands of `earlier`, so that scrolling replaces only those that it must.
  init(lists: Set<ItemID>?, after earlier: HandSelection?) {
    self.lists = lists
    shown = earlier?.shown.map { Shown(entry: $0.entry) } ?? []
    entries = earlier?.entries ?? []
  }

  mutating func update(
    among hands: [PeerIndex.Entry], limit: Int, on board: Board, at now: Duration
  ) {
    guard hands.count > limit else { return show(hands.map { Shown(entry: $0) }) }
    shown.removeAll { !$0.entry.hasHand }
    // With a place free it goes on, so no hand that has ended stays among the entries.
    guard shown.count < limit || now >= nextReview else { return }
    nextReview = now + Self.reviewInterval

    func isInView(_ entry: PeerIndex.Entry) -> Bool {
      lists.map { entry.lists(on: board).contains(where: $0.contains) } ?? true
    }
    func rank(_ hand: Shown) -> Int {
      let isActive = hand.entry.isDragging || now - hand.entry.lastMoved < Self.stillTime
      return (hand.inViewUntil > now ? 2 : 0) + (isActive ? 1 : 0)
    }
    var byRank = [[Shown]](repeating: [], count: Self.topRank + 1)
    func consider(_ hand: Shown) {
      var hand = hand
      if isInView(hand.entry) { hand.inViewUntil = now + Self.graceTime }
      byRank[rank(hand)].append(hand)
    }
    // Those that are shown go first, and so keep their places among their equals.
    shown.forEach(consider)
    let isShown = Set(shown.map { ObjectIdentifier($0.entry) })
    for entry in hands where !isShown.contains(ObjectIdentifier(entry)) {
      guard byRank[Self.topRank].count < limit else { break }
      consider(Shown(entry: entry))
    }
    show(Array(byRank.reversed().joined().prefix(limit)))
  }

  private mutating func show(_ hands: [Shown]) {
    (shown, entries) = (hands, hands.map(\.entry).sortedByID())
  }
}
