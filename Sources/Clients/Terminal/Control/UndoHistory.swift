import LiftboardCore

/// Which of this terminal's ops can be undone and redone.
///
/// An op can be undone from the moment that it is made, even offline.
struct UndoHistory {
  enum Action: Equatable {
    case drop(at: Destination)
    case edit
    case comment
    case undo, redo
    /// Nothing that can be undone.
    case other
  }

  private struct Entry {
    let op: String
    /// The ops of one step are undone together.
    let step: Int
  }

  /// While it is set, further ops join the latest step.
  var isGrouping = false { didSet { step += 1 } }

  /// For each op with no answer yet, whether its event has come.
  private var unanswered: [String: Bool] = [:]
  private var undoable: [Entry] = []
  private var redoable: [Entry] = []
  private var step = 0

  mutating func record(_ op: String, as action: Action) {
    unanswered[op] = false
    if !isGrouping { step += 1 }
    let entry = Entry(op: op, step: step)
    switch action {
    case .drop, .edit, .comment:
      undoable.append(entry)
      redoable = []
    case .undo: redoable.append(entry)
    case .redo: undoable.append(entry)
    case .other: break
    }
  }

  /// The ops that an undo, or a redo, is to name, latest first.
  mutating func takeTargets(of action: Action) -> [String] {
    func takeStep(from entries: inout [Entry]) -> [String] {
      let ops = entries.reversed().prefix { $0.step == entries.last?.step }.map(\.op)
      entries.removeLast(ops.count)
      return ops
    }
    return action == .redo ? takeStep(from: &redoable) : takeStep(from: &undoable)
  }

  mutating func sawEvent(of op: String) { if unanswered[op] != nil { unanswered[op] = true } }

  /// A snapshot may hold the effect of any op that is still unanswered.
  mutating func sawSnapshot() { for op in unanswered.keys { sawEvent(of: op) } }

  /// An op that was refused or changed nothing leaves nothing to undo.
  mutating func close(_ op: String, wasRefused: Bool) {
    guard let hadEffect = unanswered.removeValue(forKey: op) else { return }
    if wasRefused || !hadEffect {
      undoable.removeAll { $0.op == op }
      redoable.removeAll { $0.op == op }
    }
  }
}
