import LiftboardCore
import LiftboardJSON

/// Where a drag is aimed. Each hover replaces the one before.
package struct Hover: Equatable, Sendable {
  /// Nil over no target.
  package var destination: Destination?
  package var wantsCopy: Bool
  package var pointer: Pointer?

  package init(destination: Destination?, wantsCopy: Bool = false, pointer: Pointer? = nil) {
    self.destination = destination
    self.wantsCopy = wantsCopy
    self.pointer = pointer
  }

  init(_ object: JSONObject) throws(JSONError) {
    let operation = try object.optional("operation") ?? "move"
    guard operation == "move" || operation == "copy" else {
      throw JSONError("must be `move` or `copy`").inside("operation")
    }
    self.init(
      destination: try object.optional("to"), wantsCopy: operation == "copy",
      pointer: try object.optional("at"))
  }

  func writeMembers(to writer: inout JSONWriter) {
    writer.member("type", "hover")
    writer.member("to", destination)
    if wantsCopy { writer.member("operation", "copy") }
    writer.member("at", ifPresent: pointer)
  }
}

/// Where a person is pointing: an item, and a point in thousandths of its box, since screens differ.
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

extension Pointer: JSONReadable, JSONWritable {
  package init(json: JSON) throws(JSONError) {
    func thousandths(_ json: JSON) -> Int? {
      switch json {
      case .int(let value) where (0...1000).contains(value): value
      case .double(let value) where (0...1000).contains(value): Int(value.rounded())
      default: nil
      }
    }
    guard let parts = json.array, parts.count == 3, let x = thousandths(parts[1]),
      let y = thousandths(parts[2])
    else { throw JSONError("must be an item's id and two numbers from 0 to 1000") }
    self.init(over: try ItemID(json: parts[0]), x: x, y: y)
  }

  package func write(to writer: inout JSONWriter) {
    writer.array {
      item.write(to: &$0)
      x.write(to: &$0)
      y.write(to: &$0)
    }
  }
}
