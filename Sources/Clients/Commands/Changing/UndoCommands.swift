import LiftboardArguments
import LiftboardClient
import LiftboardCore

extension Command {
  static let undo = client(
    "undo", "[BOARD]", summary: "Take back your last command's change.", options: [.shownName],
    examples: ["liftboard undo launch"]
  ) { try await $0.undo(isRedo: false) }

  static let redo = client(
    "redo", "[BOARD]", summary: "Take back an undo.", options: [.shownName],
    examples: ["liftboard redo launch"]
  ) { try await $0.undo(isRedo: true) }
}

extension Invocation {
  fileprivate mutating func undo(isRedo: Bool) async throws {
    let api = try takeAPI(leaving: 0...0)
    guard let change = store.lastChange(on: api.link), change.isUndo == isRedo else {
      throw Failure(.refused, "There is nothing to \(isRedo ? "redo" : "undo").")
    }
    var results: [OpResult] = []
    for op in change.ops.reversed() {
      results.append(try await api.undo(op, ofClient: change.client, as: name(on: api.link)))
    }
    let taken = results.filter { $0.status != .refused }.map(\.id)
    store.keep(LastChange(client: change.client, ops: taken, isUndo: !isRedo), on: api.link)
    try output.report(results, items: [], saying: isRedo ? "Redone." : "Undone.")
  }
}
