import LiftboardCore

/// Draws scenes, and remembers how far each list is scrolled.
struct Renderer {
  /// Below this there is no room for one card between the bars.
  private static let smallest = Size(width: 20, height: 8)

  /// What the latest canvas has where.
  var hits = HitMap()
  var canvas = Canvas(Size(width: 0, height: 0))
  var firstColumn = 0
  var shownLists: [ItemID] = []
  var topBlocks: [ItemID: Int] = [:]
  /// How far the open panel can scroll.
  var lastDetailLine = 0
  let markdown = MarkdownCache()

  mutating func render(_ scene: Scene, size: Size) -> Canvas {
    (canvas, hits) = (Canvas(size), HitMap())
    markdown.beginFrame()
    guard size.width >= Self.smallest.width, size.height >= Self.smallest.height else {
      canvas.draw([Span("Too small", .dim)], at: Point(x: 0, y: 0))
      return canvas
    }
    let hands = scene.hands
    let middle = Rect(x: 0, y: 1, width: size.width, height: size.height - 3)
    let shown = drawLists(of: scene, hands: hands, in: middle)
    shownLists = scene.layout.columns[shown].map(\.list)
    drawHeader(of: scene, shownColumns: shown)
    drawStatusLine(of: scene, hands: hands)
    drawHints(of: scene, hands: hands)
    if let (text, card) = scene.question?.unsavedText {
      drawComparison(of: text, with: scene.board[card]?.markdown ?? "", in: middle)
    } else if case .choosing(let menu) = scene.mode {
      draw(menu, of: scene, in: middle)
    } else if let detail = scene.detail {
      draw(detail, of: scene, in: middle)
    }
    return canvas
  }
}
