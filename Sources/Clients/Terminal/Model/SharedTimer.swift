import LiftboardCore
import LiftboardJSON
import LiftboardQuery

/// The board's timer at one moment.
struct SharedTimer {
  let secondsLeft: Int
  let isPaused: Bool

  /// - Parameters:
  ///   - board: whose `timer` to read. Nil if it has none.
  ///   - serverTime: the server's clock, since the end is an instant on that one.
  init?(on board: Board, at serverTime: Int) {
    guard let timer = board[.board]?.fields["timer"]?.object else { return nil }
    let end = timer["ends"]?.string.flatMap(LocalTime.init(instant:))
    secondsLeft = max(end.map { $0.unixSeconds - serverTime } ?? timer["seconds"]?.int ?? 0, 0)
    isPaused = end == nil
  }

  var isRunning: Bool { !isPaused && secondsLeft > 0 }

  var text: String {
    guard secondsLeft > 0 else { return "Time is up" }
    let seconds = secondsLeft % 60
    return
      "\(secondsLeft / 60):\(seconds < 10 ? "0" : "")\(seconds) \(isPaused ? "paused" : "left")"
  }
}
