import LiftboardDisplay
import LiftboardQuery
import LiftboardSockets
import LiftboardSystem

/// A whole screen that asks which board to open.
package struct BoardPicker {
  private let boards: [(title: String, note: String)]
  private var query = LineEditor()
  private var cursor = 0

  /// Returns the index of the board that was chosen, or nil if none was.
  package static func pick(among boards: [(title: String, note: String)]) async throws(SystemError)
    -> Int?
  {
    let (inputs, queue) = AsyncStream<[Input]>.makeStream()
    let keyboard = Keyboard(on: try EventLoop()) {
      if let inputs = $0 { queue.yield(inputs) } else { queue.finish() }
    }
    Terminal.take()
    keyboard.start()
    var picker = BoardPicker(boards: boards)
    let chosen = await picker.run(on: inputs)
    await keyboard.stop()
    Terminal.giveBack()
    return chosen
  }

  private var shown: [Int] {
    Array(boards.indices).bestFirst(for: query.text.trimmed) { [boards[$0].title] }
  }

  private mutating func run(on inputs: AsyncStream<[Input]>) async -> Int? {
    var painter = Painter(Terminal.abilities)
    Terminal.write(painter.paint(canvas(Terminal.size)))
    for await batch in inputs {
      for case .key(let key) in batch {
        switch key {
        case .escape, .control("c"): return nil
        case .enter: if !shown.isEmpty { return shown[cursor] }
        case .up, .control("p"): cursor = max(cursor - 1, 0)
        case .down, .control("n"): cursor = max(min(cursor + 1, shown.count - 1), 0)
        default:
          query.handle(key)
          cursor = 0
        }
      }
      Terminal.write(painter.paint(canvas(Terminal.size)))
    }
    return nil
  }

  private func canvas(_ size: Size) -> Canvas {
    var canvas = Canvas(size)
    let (width, room) = (min(size.width - 2, 78), max(size.height - 6, 1))
    let (text, column) = query.window(width: width - 2)
    let rows = shown.enumerated().dropFirst(max(cursor - room + 1, 0)).prefix(room).map {
      place, index in
      let row = Menu.Row(
        choice: .field(""), title: Span(boards[index].title), note: boards[index].note)
      return Renderer.line(for: row, hasCursor: place == cursor, width: width)
    }
    let field = [Span("> ", .accent), text.isEmpty ? Span("Type to search", .dim) : Span(text)]
    for (y, line) in ([[Span("Your boards", .bold)], [], field, []] + rows).enumerated() {
      canvas.draw(line, at: Point(x: 1, y: y))
    }
    let hints = [
      Span("Enter", .accent), Span(" open  ", .dim), Span("Esc", .accent), Span(" quit", .dim),
    ]
    canvas.draw(hints, at: Point(x: 1, y: size.height - 1))
    canvas.cursor = Point(x: 3 + column, y: 2)
    return canvas
  }
}
