/// Keeps the open panel's rendered Markdown, since each move of anyone's pointer draws it again.
final class MarkdownCache {
  private struct Key: Hashable {
    let text: String
    let width: Int
  }

  private var used: [Key: [[Span]]] = [:]
  private var earlier: [Key: [[Span]]] = [:]

  func lines(of text: String, width: Int) -> [[Span]] {
    let key = Key(text: text, width: width)
    let lines = used[key] ?? earlier[key] ?? MarkdownLines(text, width: width).lines
    used[key] = lines
    return lines
  }

  /// Forgets what the last frame did not show.
  func beginFrame() { earlier = exchange(&used, with: [:]) }
}
