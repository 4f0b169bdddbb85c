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
  package var wantsCopy = false

  package init() {}
}

extension Coordinator {
  /// The dry run of the drop that this drag would make.
  package func propose(_ drag: DragState) -> Proposal {
    guard let destination = drag.destination else { return Proposal(.cancel, .unspecified) }
    // Copies and outside content get their ids at the drop. No item can have this one.
    let unnamed: ItemID = ""
    let items: [DropItem] =
      drag.lifted.map {
        drag.wantsCopy ? .copy($0.item, as: unnamed) : .move($0.item, lifted: $0.seq)
      }
      + drag.outside.map { .promise(unnamed, FilePromise(name: "", mediaType: $0, size: 0)) }

    var filters = TypeFilters()
    var validation = validate(Drop(items, to: destination), base: board.seq, filters: &filters)
    for index in validation.refusals.indices {
      validation.refusals[index].copyID = nil
      if validation.refusals[index].item == unnamed { validation.refusals[index].item = nil }
    }
    let operation: Proposal.Operation =
      validation.accepted.isEmpty
      ? .forbidden : drag.wantsCopy || !drag.outside.isEmpty ? .copy : .move
    let intent: Proposal.Intent =
      destination.container == .archive
      ? .unspecified : board[destination.container]?.kind == .card ? .insertInto : .insertAt
    return Proposal(operation, intent, refusals: validation.refusals)
  }
}
