/// A cell of the screen, counted from 0 at the top left.
struct Point: Equatable, Sendable {
  var x: Int
  var y: Int
}

struct Size: Equatable, Sendable {
  var width: Int
  var height: Int
}

struct Rect: Equatable {
  var x: Int
  var y: Int
  var width: Int
  var height: Int

  var maxX: Int { x + width - 1 }
  var maxY: Int { y + height - 1 }

  func contains(_ point: Point) -> Bool {
    point.x >= x && point.x <= maxX && point.y >= y && point.y <= maxY
  }
}
