import LiftboardArguments
import LiftboardClient
import LiftboardCore
import LiftboardTerminal

extension Command {
  static let archive = client(
    "archive", "[BOARD] ITEM...", summary: "Put cards or lists in the archive.",
    options: [.shownName],
    examples: ["liftboard archive launch 'Old idea'", "liftboard show launch --archive"]
  ) { invocation in
    try await invocation.visit(leaving: 1...) { visit in
      let items = try visit.board.find(all: visit.operands, in: .onBoard)
      try await visit.drop(items.map { .move($0) }, at: Destination(in: .archive), verb: "Moved")
    }
  }

  static let unarchive = client(
    "unarchive", "[BOARD] ITEM...", summary: "Bring things back from the archive.",
    options: [Option("to", "PLACE", help: "Where cards go (the first list)."), .shownName],
    examples: ["liftboard unarchive launch 'Old idea' --to Doing"]
  ) { invocation in
    try await invocation.visit(leaving: 1...) { visit in
      let board = visit.board
      let items = try board.find(all: visit.operands, in: .archived)
      let list =
        try visit.arguments["to"].map { try board.find($0, in: .place) }
        ?? board.firstChild(of: .board)
      let homes = items.compactMap { board.home(of: $0, list: list) }
      guard homes.count == items.count else {
        throw Failure(.refused, "A card needs a list to go back to, and the board has none.")
      }
      let receipts = zip(items, homes).map { visit.client.move([$0], to: Destination(in: $1)) }
      try await visit.settle(receipts, saying: "Restored \(board.name(of: items)).")
    }
  }

  static let delete = client(
    "delete", "[BOARD] ITEM...", summary: "Delete archived things for good.", options: [.shownName],
    examples: ["liftboard delete launch 'Old idea'"]
  ) { invocation in
    try await invocation.visit(leaving: 1...) { visit in
      let board = visit.board
      let items = try board.find(all: visit.operands, in: .archived)
      try await visit.settle(
        [visit.client.delete(items)], saying: "Deleted \(board.name(of: items)) for good.")
    }
  }
}
