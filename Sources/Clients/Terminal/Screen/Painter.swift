import LiftboardDisplay

/// Turns each canvas into the bytes that bring the screen to it from the one before.
struct Painter {
  private let abilities: Abilities
  private var shown: Canvas?
  private var output = ""
  private var style = Style.plain

  init(_ abilities: Abilities) { self.abilities = abilities }

  /// Has the next canvas painted whole, since something else has had the screen.
  mutating func forgetScreen() { shown = nil }

  /// No bytes at all if nothing changed.
  mutating func paint(_ canvas: Canvas) -> [UInt8] {
    guard canvas != shown else { return [] }
    // A terminal that knows mode 2026 shows the frame at once, with no tearing.
    output = "\u{1B}[?2026h\u{1B}[?25l"
    if shown?.size != canvas.size {
      output += "\u{1B}[0m\u{1B}[2J"
      (shown, style) = (Canvas(canvas.size), .plain)
    }
    for (y, old) in (shown?.rows ?? []).enumerated() where old != canvas.rows[y] {
      for run in Self.changedRuns(from: old, to: canvas.rows[y]) {
        paint(canvas.rows[y][run], inRow: y)
      }
    }
    if let cursor = canvas.cursor {
      move(to: cursor)
      output += "\u{1B}[?25h"
    }
    shown = canvas
    return Array((output + "\u{1B}[?2026l").utf8)
  }

  private static func changedRuns(from old: [Canvas.Cell], to new: [Canvas.Cell]) -> [Range<Int>] {
    // Sending a few cells again is shorter than moving the cursor over them.
    let longestBridge = 6
    var runs: [Range<Int>] = []
    for x in new.indices where old[x] != new[x] {
      let start = new[...x].lastIndex { $0.character != nil } ?? x
      if let last = runs.last, start - last.upperBound <= longestBridge {
        runs[runs.count - 1] = last.lowerBound..<x + 1
      } else {
        runs.append(start..<x + 1)
      }
    }
    // The terminal may have drawn a disputed character wider than we think, over what follows it.
    guard let first = runs.first?.lowerBound,
      [old, new].contains(where: { $0.contains { $0.character?.hasDisputedWidth == true } })
    else { return runs }
    return [first..<new.count]
  }

  private mutating func paint(_ cells: ArraySlice<Canvas.Cell>, inRow y: Int) {
    move(to: Point(x: cells.startIndex, y: y))
    for (x, cell) in zip(cells.indices, cells) {
      guard let character = cell.character else { continue }
      if cell.style != style {
        style = cell.style
        output += style.sequence(in: abilities.colors)
      }
      if let standIn = abilities.standIn(for: character) {
        output += standIn
        continue
      }
      guard character.hasDisputedWidth else {
        output.append(character)
        continue
      }
      // However wide the terminal draws it, its cells are clean and the next one is in its place.
      output += String(repeating: " ", count: character.columns)
      move(to: Point(x: x, y: y))
      output.append(character)
      move(to: Point(x: x + character.columns, y: y))
    }
  }

  private mutating func move(to point: Point) { output += "\u{1B}[\(point.y + 1);\(point.x + 1)H" }
}
