import LiftboardArguments
import LiftboardClient
import LiftboardCore
import LiftboardDisplay

extension Command {
  static let edit = client(
    "edit", "[BOARD] ITEM...", summary: "Change cards, lists, labels, people or `board`.",
    options: FieldChanges.editingOptions + [.shownName],
    examples: [
      "liftboard edit launch 'Write the copy' --done --label urgent --field Size=M",
      "liftboard edit launch 'Write the copy' --due ''    # an empty value clears a field",
      "liftboard edit launch '#12' '#15' '#16' --assign me",
      "liftboard edit launch board --title 'Spring launch'",
    ]
  ) { invocation in
    try await invocation.editBoard(leaving: 1...) { session in
      let board = session.board
      let ids = try board.find(
        all: session.operands, in: .onBoard, .member(of: .labels), .member(of: .people))
      let patch = try FieldChanges(session, for: ids.map { board[$0] ?? Item() }).patch
      guard !patch.isEmpty else { throw Failure(.wrongUsage, "Say what to change. See --help.") }
      try await session.report(session.edit(ids, patch), saying: "Changed \(board.name(of: ids)).")
    }
  }

  static let comment = client(
    "comment", "[BOARD] CARD [TEXT]", summary: "Comment on a card.",
    options: [
      Option("edit", "NUMBER", help: "Replace the text of your comment with this number."),
      Option("remove", "NUMBER", help: "Remove the comment with this number instead."), .shownName,
    ],
    examples: [
      "liftboard comment launch 'Write the copy' 'Ready to read'",
      "git log -1 | liftboard comment launch 'Write the copy'",
    ]
  ) { invocation in
    let removed = try invocation.arguments.number("remove", in: Int.min...Int.max)
    let edited = try invocation.arguments.number("edit", in: Int.min...Int.max)
    guard removed == nil || edited == nil else {
      throw Failure(.wrongUsage, "Give only one of --edit and --remove.")
    }
    try await invocation.editBoard(leaving: 1...(removed == nil ? 2 : 1), items: 1) { session in
      let card = try session.board.find(session.operands[0], in: .card, .archived)
      session.invocation.output.noteIfArchived(card, on: session.board)
      if let removed {
        return try await session.report(
          [session.client.removeComment(removed, from: card)], saying: "Removed the comment.")
      }
      let text =
        try session.operands.dropFirst().first { $0 != "-" }
        ?? StandardInput.text(asking: "the comment")
      if let edited {
        return try await session.report(
          [session.client.editComment(edited, on: card, text)], saying: "Changed the comment.")
      }
      try await session.report(
        [session.client.comment(on: card, text)],
        saying: "Commented on \(session.board.name(of: card)).")
    }
  }
}

extension EditSession {
  /// An older server takes one item at a time, and custom fields only whole. If someone changes one
  /// of those meanwhile, that edit is made again.
  fileprivate func edit(_ ids: [ItemID], _ patch: Patch) async throws(ClientError) -> [Receipt] {
    var settled: [Receipt] = []
    for receipt in client.editAll(ids, patch) {
      let isOvertaken = try await receipt.result.refusals.first?.reason == .edited
      settled += isOvertaken ? try await edit(receipt.items, patch) : [receipt]
    }
    return settled
  }
}
