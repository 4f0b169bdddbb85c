/// What a load test is to do.
package struct LoadPlan: Sendable {
  package var users = 20
  package var seconds = 10
  package var boards = 1
  package var seed = 1
  package var scenario = Scenario.team
  /// Whether the users work in the board's own first lists, where people can see them.
  package var usesBoardsLists = false
  /// Whether what the test has made is deleted at the end.
  package var cleansUp = false
  /// For the report: what was tested, with no key, and the version of this program.
  package var (target, version) = ("a throwaway server", "")

  package init() {}
}

package enum Scenario: String, CaseIterable, Sendable {
  /// Everyone works, at a person's pace.
  case team
  /// One in five drags without a pause, and the rest watch.
  case crowd
  /// Everyone fights over five cards.
  case contention
  /// Half of the users lose their connections at once, every two seconds.
  case churn
  /// A crowd of which one in ten stops reading.
  case slow
  case uploads
  /// A large audience with different lists in view. A third are hidden tabs, one in twenty points,
  /// and one in five drags, up to 200 of them.
  case audience

  /// The first user of each board is its witness: it records every event, and never disconnects.
  func behavior(ofUser index: Int) -> Behavior {
    var behavior = Behavior()
    switch self {
    case .team:
      break
    case .crowd, .slow:
      behavior.thinking = 50..<200
      behavior.choices = index % 5 == 0 ? [.drag] : []
      behavior.stopsReading = self == .slow && index % 10 == 1
    case .contention:
      behavior.thinking = 20..<200
      behavior.dragSteps = 2..<15
      behavior.choices = [.drag]
    case .churn:
      behavior.joinsStorms = index % 2 == 1
    case .audience:
      let drags = index % 5 == 0 && index < 1000
      behavior.thinking = 50..<200
      behavior.dragSteps = 60..<120
      behavior.choices = drags ? [.drag] : index % 20 == 2 && index % 3 != 1 ? [.point] : []
      behavior.isVisible = drags || index % 3 != 1
      behavior.listsInView = [0..<2, 1..<3, 0..<1, 0..<3][index / 5 % 4]
      behavior.keepsReplica = drags || index < 200
    case .uploads:
      behavior.choices = [.upload, .upload, .drag]
    }
    if index == 0 { behavior.choices.removeAll { $0 == .reconnect } }
    return behavior
  }

  func cardCount(forUsers users: Int) -> Int {
    self == .contention ? 5 : min(max(users * 2, 20), self == .audience ? 300 : 900)
  }
}

/// How one simulated user behaves.
struct Behavior: Sendable {
  enum Choice { case drag, copy, type, add, upload, reconnect, point }

  /// What the user picks from, each as likely as it is frequent here. A watcher has none.
  var choices: [Choice] =
    Array(repeating: .drag, count: 12) + [.copy, .type, .type, .add, .add, .upload, .reconnect]
  /// In milliseconds.
  var thinking = 300..<2500
  /// How many hovers a drag takes.
  var dragSteps = 10..<60
  var stopsReading = false
  var joinsStorms = false
  var isVisible = true
  /// Positions among the test's lists.
  var listsInView = 0..<3
  /// Without one it only checks that no event is missing, which lets one machine run thousands.
  var keepsReplica = true
}
