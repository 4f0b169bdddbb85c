import Dispatch
import LiftboardCore
import LiftboardMarkdown
import LiftboardSystem
import LiftboardTransport

enum MarkdownRoutes {
  /// One at a time, so that Markdown never takes more than a core.
  private static let rendering = DispatchQueue(label: "liftboard.markdown")

  static func render(_ call: Call) async throws -> Response {
    let text = try await call.bytes(upTo: Limits.descriptionBytes)
    let html = await offload(to: rendering) { Markdown.html(text) }
    return try call.budgetedResponse { $0.member("html", html) }
  }
}
