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
    options: Destination.options + FieldChanges.settingOptions + [
      Option("id", "ID", help: "Give the card this id. If it is there already, change nothing."),
      .shownName,
    ],
    examples: [
      "liftboard add launch 'To do' 'Write the copy' --due friday --assign me",
      "liftboard add launch Ideas < ideas.txt    # a card for each line",
      "liftboard add launch board Doing --limit 3",
      "liftboard add launch Bugs 'Build 812 failed' --id build-812    # safe to repeat",
    ]
  ) { invocation in
    let id = try invocation.chosenID()
    try await invocation.editBoard(leaving: 1..., items: 1) { session in
      if let id, session.board.contains(id) { return try session.reportPresent(id) }
      let destination = try Destination(session.operands[0], session.arguments, on: session.board)
      let kind: Item.Kind = session.board.fits(.list, in: destination.container) ? .list : .card
      let blank = Item(fields: ["kind": .string(kind.rawValue)])
      let fields = try FieldChanges(session, for: [blank]).patch.applied(to: blank).fields
      let items = try session.invocation.titles().map {
        DropItem.new(kind, titled: $0, fields: fields)
      }
      guard let id else {
        return try await session.drop(items, at: destination, verb: "Added", printsItems: true)
      }
      guard items.count == 1, case .new(_, let all, _) = items[0] else {
        throw Failure(.wrongUsage, "--id takes exactly one title.")
      }
      try await session.addOnce(.new(id, fields: all), at: destination)
    }
  }

  static let move = client(
    "move", "[BOARD] ITEM... PLACE",
    summary: "Move cards to a list or into a card, or a list along `board`.",
    options: Destination.options + [
      Option("to-board", "BOARD", help: "Move the cards to PLACE on this other board."), .shownName,
    ],
    examples: [
      "liftboard move launch 'Write the copy' Done --top",
      "liftboard move launch '#42' Inbox --to-board support",
      "liftboard move launch Doing board --before Done",
    ]
  ) { invocation in
    try await invocation.editBoard(leaving: 2...) { session in
      if let other = session.arguments["to-board"] { return try await session.transfer(to: other) }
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
  fileprivate func chosenID() throws(Failure) -> ItemID? {
    guard let id = arguments["id"].map(ItemID.init(rawValue:)) else { return nil }
    guard id.isWellFormed, !id.isRoot else {
      throw Failure(
        .wrongUsage, "--id takes 1 to 64 of A-Z, a-z, 0-9, _ and -, but not `board` or `archive`.")
    }
    return id
  }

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

  /// Another run of the same script may add the item first.
  fileprivate func addOnce(_ item: DropItem, at destination: Destination) async throws {
    let (receipt, id) = (client.drop([item], at: destination), item.landingID)
    if try await receipt.result.status == .refused, board.contains(id) {
      return try reportPresent(id)
    }
    let sentence = "Added \(board.name(of: id)) to \(board.name(of: destination.container))."
    try await report([receipt], saying: sentence, printsItems: true)
  }

  fileprivate func reportPresent(_ id: ItemID) throws(Failure) {
    let board = board
    invocation.output.noteIfArchived(id, on: board)
    try invocation.output.report(
      [OpResult(id: "", status: .done, seq: board.seq, refusals: [])], items: [id],
      printsItems: true, saying: "\(board.name(of: id)) is there already.")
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
