/// Work that a loop will do at a set time, unless it is cancelled first.
package final class Timer {
  package let deadline: ContinuousClock.Instant
  fileprivate var action: (() -> Void)?

  fileprivate init(deadline: ContinuousClock.Instant, action: @escaping () -> Void) {
    self.deadline = deadline
    self.action = action
  }

  package func cancel() { action = nil }
}

/// A binary heap of timers. A cancelled one stays until it reaches the top.
struct TimerQueue {
  private var heap: [Timer] = []

  mutating func nextDeadline() -> ContinuousClock.Instant? {
    while let first = heap.first, first.action == nil { removeFirst() }
    return heap.first?.deadline
  }

  mutating func add(at deadline: ContinuousClock.Instant, _ action: @escaping () -> Void) -> Timer {
    let timer = Timer(deadline: deadline, action: action)
    heap.append(timer)
    var index = heap.count - 1
    while index > 0, deadline < heap[(index - 1) / 2].deadline {
      heap.swapAt(index, (index - 1) / 2)
      index = (index - 1) / 2
    }
    return timer
  }

  /// Takes out the earliest action that is due.
  mutating func popAction(dueBy now: ContinuousClock.Instant) -> (() -> Void)? {
    guard let deadline = nextDeadline(), deadline <= now else { return nil }
    defer { removeFirst() }
    return heap[0].action.take()
  }

  private mutating func removeFirst() {
    heap.swapAt(0, heap.count - 1)
    heap.removeLast()
    var index = 0
    while case let left = 2 * index + 1, left < heap.count {
      let right = left + 1
      let child = right < heap.count && heap[right].deadline < heap[left].deadline ? right : left
      guard heap[child].deadline < heap[index].deadline else { return }
      heap.swapAt(index, child)
      index = child
    }
  }
}
