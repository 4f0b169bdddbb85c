import LiftboardCore
import LiftboardJSON

/// Where a person is pointing. With neither part, their pointer is hidden.
package struct Point: Equatable, Sendable {
  package var pointer: Pointer?
  package var anchor: CellPointer?

  package init(_ pointer: Pointer? = nil, anchor: CellPointer? = nil) {
    self.pointer = pointer
    self.anchor = anchor
  }

  package var isHidden: Bool { pointer == nil && anchor == nil }

  init(_ object: JSONObject) throws(JSONError) {
    self.init(try object.optional("at"), anchor: try object.optional("anchor"))
  }
}

/// A point on an item, in thousandths of its box, since screens differ.
public struct Pointer: Equatable, Sendable {
  public let item: ItemID
  public let x: Int
  public let y: Int

  /// Clamps `x` and `y` to 0...1000.
  public init(over item: ItemID, x: Int, y: Int) {
    self.item = item
    self.x = min(max(x, 0), 1000)
    self.y = min(max(y, 0), 1000)
  }
}

/// A point on a place that is no item, such as a lane or a day. Only clients know what `cell` means.
package struct CellPointer: Equatable, Sendable {
  package let cell: String
  package let x: Int
  package let y: Int
}

extension Pointer: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    guard let (item, x, y) = json.point else {
      throw JSONError("must be an item's id and two numbers from 0 to 1000")
    }
    self.init(over: try ItemID(json: item), x: x, y: y)
  }

  package func write(to writer: inout JSONWriter) { writer.point(on: item.rawValue, x, y) }
}

extension CellPointer: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    guard let (cell, x, y) = json.point else {
      throw JSONError("must be a cell's name and two numbers from 0 to 1000")
    }
    self.init(cell: try Token(json: cell).text, x: x, y: y)
  }

  package func write(to writer: inout JSONWriter) { writer.point(on: cell, x, y) }
}

extension JSON {
  fileprivate var point: (JSON, x: Int, y: Int)? {
    guard let parts = array, parts.count == 3, let x = parts[1].thousandths,
      let y = parts[2].thousandths
    else { return nil }
    return (parts[0], x, y)
  }

  private var thousandths: Int? {
    switch self {
    case .int(let value) where (0...1000).contains(value): value
    case .double(let value) where (0...1000).contains(value): Int(value.rounded())
    default: nil
    }
  }
}

extension JSONWriter {
  fileprivate mutating func point(on name: String, _ x: Int, _ y: Int) {
    array {
      name.write(to: &$0)
      x.write(to: &$0)
      y.write(to: &$0)
    }
  }
}
