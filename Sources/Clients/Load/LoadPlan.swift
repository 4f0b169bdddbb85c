/// What a load test is to do.
package struct LoadPlan: Sendable {
  package var users = 20
  package var seconds = 10
  package var boards = 1
  package var seed = 1
  package var scenario = Scenario.team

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
    case .uploads:
      behavior.choices = [.upload, .upload, .drag]
    }
    if index == 0 { behavior.choices.removeAll { $0 == .reconnect } }
    return behavior
  }

  func cardCount(forUsers users: Int) -> Int {
    self == .contention ? 5 : min(max(users * 2, 20), 900)
  }
}

/// How one simulated user behaves.
struct Behavior: Sendable {
  enum Choice { case drag, copy, type, add, upload, reconnect }

  /// What the user picks from, each as likely as it is frequent here. A watcher has none.
  var choices: [Choice] =
    Array(repeating: .drag, count: 12) + [.copy, .type, .type, .add, .add, .upload, .reconnect]
  /// In milliseconds.
  var thinking = 300..<2500
  /// How many hovers a drag takes.
  var dragSteps = 10..<60
  var stopsReading = false
  var joinsStorms = false
}
