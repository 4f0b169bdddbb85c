import LiftboardCore

/// Where each item has been, and when it was marked as done. It has ids and times, and no text.
package struct FlowLog: Sendable {
  struct Step {
    /// In seconds since 1970.
    var time: Int
    var container: ItemID?
    var isDone: Bool
    /// It was there when the history began, and may have been for long.
    var isFromBefore = false
  }

  private(set) var steps: [ItemID: [Step]] = [:]
  package private(set) var stepCount = 0
  package let firstSeq: Int
  let firstTime: Int
  /// The last event that it has.
  package private(set) var seq: Int
  private var time: Int

  /// Begins with a board as it was at `time`.
  package init(_ board: Board, at time: Int) {
    (firstSeq, seq, firstTime, self.time) = (board.seq, board.seq, time, time)
    for id in board.ids where !id.isRoot {
      let isDone = board[id]?.isDone == true
      steps[id] = [
        Step(time: time, container: board.parent(of: id), isDone: isDone, isFromBefore: true)
      ]
    }
    stepCount = steps.count
  }

  /// A time before the last one, as after a clock has been set back, counts as the last one.
  package mutating func apply(_ event: Event, at eventTime: Int) {
    (seq, time) = (event.seq, max(time, eventTime))
    // One event is one step, so a drop that also clears `done` is never seen half made.
    var next: [ItemID: Step] = [:]
    func change(_ id: ItemID, _ body: (inout Step) -> Void) {
      let last = steps[id]?.last
      body(
        &next[
          id, default: Step(time: time, container: last?.container, isDone: last?.isDone ?? false)])
    }
    for case .put(let id, let fields) in event.changes {
      if let done = fields["done"] { change(id) { $0.isDone = done == true } }
    }
    for case .place(let ids, let container, _) in event.changes {
      for id in ids { change(id) { $0.container = container } }
    }
    for (id, step) in next {
      let last = steps[id]?.last
      guard last?.container != step.container || last?.isDone != step.isDone else { continue }
      steps[id, default: []].append(step)
      stepCount += 1
    }
  }
}
