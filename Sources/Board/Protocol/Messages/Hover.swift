import LiftboardCore
import LiftboardJSON

/// Where a drag is aimed. Each hover replaces the one before.
package struct Hover: Equatable, Sendable {
  /// With no `edit` either, it is over no target.
  package var destination: Destination?
  /// What the drop would do to each item that lands.
  package var edit: Patch?
  package var wantsCopy: Bool
  package var point: Point

  package init(
    destination: Destination?, edit: Patch? = nil, wantsCopy: Bool = false, pointer: Pointer? = nil
  ) {
    self.destination = destination
    self.edit = edit
    self.wantsCopy = wantsCopy
    point = Point(pointer)
  }

  init(_ object: JSONObject) throws(JSONError) {
    let operation = try object.optional("operation") ?? "move"
    guard operation == "move" || operation == "copy" else {
      throw JSONError("must be `move` or `copy`").inside("operation")
    }
    self.init(
      destination: try object.optional("to"), edit: try object.optional("edit"),
      wantsCopy: operation == "copy")
    point = try Point(object)
    // Everyone is sent it, at every change of aim.
    guard edit?.encoded().count ?? 0 <= Limits.effectBytes else {
      throw JSONError("must be at most \(Limits.effectBytes >> 10) KB").inside("edit")
    }
  }

  func writeMembers(to writer: inout JSONWriter) {
    writer.member("type", "hover")
    writer.member("to", destination)
    writer.member("edit", ifPresent: edit)
    if wantsCopy { writer.member("operation", "copy") }
    writer.member("at", ifPresent: point.pointer)
    writer.member("anchor", ifPresent: point.anchor)
  }
}
