import LiftboardArguments
import LiftboardClient
import LiftboardCore
import LiftboardDisplay

extension Command {
  static let archive = client(
    "archive", "[BOARD] ITEM...", summary: "Put cards or lists in the archive.",
    options: [.shownName],
    examples: ["liftboard archive launch 'Old idea'", "liftboard show launch --archive"]
  ) { invocation in
    try await invocation.editBoard(leaving: 1...) { session in
      let items = try session.board.find(all: session.operands, in: .onBoard)
      try await session.drop(items.map { .move($0) }, at: Destination(in: .archive), verb: "Moved")
    }
  }

  static let unarchive = client(
    "unarchive", "[BOARD] ITEM...", summary: "Bring things back from the archive.",
    options: [Option("to", "PLACE", help: "Where cards go (the first list)."), .shownName],
    examples: ["liftboard unarchive launch 'Old idea' --to Doing"]
  ) { invocation in
    try await invocation.editBoard(leaving: 1...) { session in
      let board = session.board
      let items = try board.find(all: session.operands, in: .archived)
      let list =
        try session.arguments["to"].map { try board.find($0, in: .place) }
        ?? board.firstChild(of: .board)
      let homes = items.compactMap { board.home(of: $0, list: list) }
      guard homes.count == items.count else {
        throw Failure(.refused, "A card needs a list to go back to, and the board has none.")
      }
      let receipts = zip(items, homes).map { session.client.move([$0], to: Destination(in: $1)) }
      try await session.report(receipts, saying: "Restored \(board.name(of: items)).")
    }
  }

  static let delete = client(
    "delete", "[BOARD] ITEM...", summary: "Delete archived things for good.", options: [.shownName],
    examples: ["liftboard delete launch 'Old idea'"]
  ) { invocation in
    try await invocation.editBoard(leaving: 1...) { session in
      let board = session.board
      let items = try board.find(all: session.operands, in: .archived)
      try await session.report(
        [session.client.delete(items)], saying: "Deleted \(board.name(of: items)) for good.")
    }
  }
}
