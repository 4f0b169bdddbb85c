import LiftboardCore
import LiftboardProtocol

// Everyone sees a drag as it happens. It outlives a lost connection, and is no lock: if someone
// else drops the same card first, this client's drop is refused and says who that was.

extension BoardClient {
  /// Begins a drag, or adds to it.
  ///
  /// - Parameters:
  ///   - items: what is lifted from the board.
  ///   - outside: the types of what is being dragged in. Land that with ``drop(_:at:base:)``.
  ///   - base: the position that was showing, by default the replica's.
  public func lift(_ items: [ItemID], outside: [MediaType] = [], base: Position? = nil) {
    updateSession { $0.lift(items, outside: outside, base: base) }
  }

  /// Aims the drag, or with nil at nothing. The server's proposal comes back in presence.
  public func hover(
    over destination: Destination?, copying: Bool = false, at pointer: Pointer? = nil
  ) {
    updateSession {
      $0.hover(Hover(destination: destination, wantsCopy: copying, pointer: pointer))
    }
  }

  /// Aims the drag at a place that changes cards, such as a day. With no destination they stay put.
  public func hover(
    over destination: Destination?, applying edit: Patch, at pointer: Pointer? = nil
  ) {
    updateSession { $0.hover(Hover(destination: destination, edit: edit, pointer: pointer)) }
  }

  /// Drops what was lifted where it hovers. Over no target it is released, and there is no op.
  @discardableResult
  public func drop(base: Position? = nil) -> Receipt? {
    let receipt = updateSession { $0.letGo(base: base, makingID: ItemID.random) }
      .map { submit(.drop($0.drop), base: $0.base) }
    if receipt?.op == nil { release() }
    return receipt
  }

  /// Ends the drag with no drop.
  public func release() { updateSession { $0.release() } }
}
