import LiftboardArguments
import LiftboardClient
import LiftboardDisplay
import LiftboardSystem

/// Shows a slow download's progress on standard error, and erases the line when it ends.
final class DownloadLine: Sendable {
  private struct State {
    var start: ContinuousClock.Instant?
    var shown = ""
  }

  /// A download that takes less than this shows nothing.
  private static let delay = Duration.milliseconds(500)

  private let state = Locked(State())

  @Sendable func show(_ progress: DownloadProgress) {
    state.withLock { state in
      let start = state.start ?? .now
      state.start = progress.hasEnded ? nil : start
      let isShown = !progress.hasEnded && start.duration(to: .now) >= Self.delay
      let line = isShown ? Self.line(for: progress) : ""
      guard exchange(&state.shown, with: line) != line else { return }
      Console.error.write(Array("\r\(line)\u{1B}[K".utf8))
    }
  }

  private static func line(for progress: DownloadProgress) -> String {
    let width = min(Console.error.width - 1, 79)
    let label = "Receiving \((progress.total ?? progress.received).asByteCount) "
    let bar = progress.total.map {
      progressBar(progress.received, of: $0, width: width - label.columns)
    }
    return (label + (bar ?? "so far")).fitted(to: width)
  }
}
