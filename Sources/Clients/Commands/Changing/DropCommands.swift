import LiftboardArguments
import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardJSON
import LiftboardProtocol
import LiftboardQuery

extension Command {
  static let add = client(
    "add", "[BOARD] PLACE [TITLE...]",
    summary: "Add cards to a list or a card, or lists to `board`.",
    options: Destination.options + FieldChanges.settingOptions + [.shownName],
    examples: [
      "liftboard add launch 'To do' 'Write the copy' --due friday --assign me",
      "liftboard add launch Ideas < ideas.txt    # a card for each line",
      "liftboard add launch board Doing --limit 3",
    ]
  ) { invocation in
    try await invocation.editBoard(leaving: 1...) { session in
      let destination = try Destination(session.operands[0], session.arguments, on: session.board)
      let kind: Item.Kind = session.board.fits(.list, in: destination.container) ? .list : .card
      let fields = try FieldChanges(session, for: kind).newFields
      let items = try session.invocation.titles().map {
        DropItem.new(kind, titled: $0, fields: fields)
      }
      try await session.drop(items, at: destination, verb: "Added", printsItems: true)
    }
  }

  static let move = client(
    "move", "[BOARD] ITEM... PLACE",
    summary: "Move cards to a list or into a card, or a list along `board`.",
    options: Destination.options + [.shownName],
    examples: [
      "liftboard move launch 'Write the copy' Done --top",
      "liftboard move launch Doing board --before Done",
    ]
  ) { invocation in
    try await invocation.editBoard(leaving: 2...) { session in
      let (items, destination) = try session.itemsAndDestination()
      try await session.drop(items.map { .move($0) }, at: destination, verb: "Moved")
    }
  }

  static let copy = client(
    "copy", "[BOARD] ITEM... PLACE", summary: "Copy cards or lists, with their subcards and files.",
    options: Destination.options + [.shownName],
    examples: ["liftboard copy launch 'Release checklist' 'To do'"]
  ) { invocation in
    try await invocation.editBoard(leaving: 2...) { session in
      let (items, destination) = try session.itemsAndDestination()
      let copies = items.map { DropItem.copy($0, as: .random()) }
      try await session.drop(copies, at: destination, verb: "Copied", printsItems: true)
    }
  }
}

extension Invocation {
  /// The operands after the place, or else the lines of standard input.
  fileprivate func titles() throws(Failure) -> [String] {
    let given = Array(operands.dropFirst())
    guard given.isEmpty || given == ["-"] else {
      if given.contains(where: \.trimmed.isEmpty) {
        throw Failure(.wrongUsage, "A title cannot be empty.")
      }
      return given
    }
    return try StandardInput.text(asking: "a title on each line").lines.map(\.trimmed).filter {
      !$0.isEmpty
    }
  }
}

extension EditSession {
  /// Lands the items in order, in as many drops as the protocol's limits call for.
  func drop(
    _ items: [DropItem], at destination: Destination, verb: String, printsItems: Bool = false
  )
    async throws
  {
    var (receipts, next) = ([Receipt](), destination)
    for batch in items.inBatches() {
      receipts.append(client.drop(batch, at: next))
      next.after = batch.last.map { .item($0.landingID) }
    }
    let board = board
    let sentence =
      "\(verb) \(board.name(of: items.map(\.landingID))) to \(board.name(of: destination.container))."
    try await report(receipts, saying: sentence, printsItems: printsItems)
  }

  fileprivate func itemsAndDestination() throws(Failure) -> ([ItemID], Destination) {
    let board = board
    return (
      try board.find(all: operands.dropLast(), in: .onBoard),
      try Destination(operands[operands.count - 1], arguments, on: board)
    )
  }
}

extension [DropItem] {
  func inBatches() -> [[DropItem]] {
    var (batches, bytes) = ([[DropItem]](), 0)
    for item in self {
      let size = item.encoded().count
      if batches.last.map({ $0.count == Limits.dropItems }) ?? true
        || bytes + size > Limits.messageBytes / 2
      {
        batches.append([])
        bytes = 0
      }
      batches[batches.count - 1].append(item)
      bytes += size
    }
    return batches
  }
}
