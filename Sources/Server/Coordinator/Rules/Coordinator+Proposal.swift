import LiftboardCore

/// What a person is holding, and where they are aiming it.
package struct DragState: Equatable, Sendable {
  package struct Lifted: Equatable, Sendable {
    package let item: ItemID
    /// The `seq` that was showing at the lift.
    package let seq: Int

    package init(_ item: ItemID, at seq: Int) {
      self.item = item
      self.seq = seq
    }
  }

  package var lifted: [Lifted] = []
  /// The types of whatever is being dragged in from outside.
  package var outside: [MediaType] = []
  package var destination: Destination?
  package var edit: Patch?
  package var wantsCopy = false

  package init() {}
}

extension Coordinator {
  /// The dry run of the drop that this drag would make.
  package func propose(_ drag: DragState) -> Proposal {
    let container = drag.destination?.container
    // Only what is on the board can stay where it is.
    guard container != nil || (drag.edit != nil && drag.outside.isEmpty) else {
      return Proposal(.cancel, .unspecified)
    }
    let isCopy = drag.wantsCopy && container != nil
    // Copies and outside content get their ids at the drop. No item can have this one.
    let unnamed: ItemID = ""
    let items: [DropItem] =
      drag.lifted.map {
        isCopy ? .copy($0.item, as: unnamed) : .move($0.item, lifted: $0.seq)
      }
      + drag.outside.map { .promise(unnamed, FilePromise(name: "", mediaType: $0, size: 0)) }

    // Every drag is proposed again at every event, so one may cost far less than its drop.
    var totals = OpTotals(editLimit: Limits.editedBytes / 16)
    let drop = Drop(items, to: drag.destination, edit: drag.edit)
    var validation = validate(drop, base: board.seq, totals: &totals)
    validation.refusals.removeAll { $0.key == Refusal.editTooLarge.key }
    for index in validation.refusals.indices {
      validation.refusals[index].copyID = nil
      if validation.refusals[index].item == unnamed { validation.refusals[index].item = nil }
    }
    let operation: Proposal.Operation =
      validation.accepted.isEmpty && !validation.refusals.isEmpty
      ? .forbidden : isCopy || !drag.outside.isEmpty ? .copy : .move
    guard let container else {
      return Proposal(operation, .unspecified, refusals: validation.refusals)
    }
    let intent: Proposal.Intent =
      container == .archive
      ? .unspecified : board[container]?.kind == .card ? .insertInto : .insertAt
    return Proposal(
      operation, intent, refusals: validation.refusals,
      effects: effects(on: validation.accepted.map(\.item), landingIn: container))
  }
}
