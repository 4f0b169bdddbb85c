/// One pass over a board's clients. It is written in slices, so that the loop goes on reading and
/// other boards get their turns.
struct FanOut {
  /// A slice ends after this long.
  static let sliceTime = Duration.milliseconds(1)

  var remaining: ArraySlice<PeerConnection>
  let start: Duration
  /// Where the events ended when it began.
  let eventsEnd: Int
  /// Whether it also brings the events to clients that are not visible.
  let includesHidden: Bool
  /// The time that its slices have taken so far.
  var cost = Duration.zero
}
