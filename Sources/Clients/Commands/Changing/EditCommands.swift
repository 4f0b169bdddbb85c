import LiftboardArguments
import LiftboardClient
import LiftboardCore
import LiftboardDisplay

extension Command {
  static let edit = client(
    "edit", "[BOARD] ITEM", summary: "Change a card, a list, a label, a person or `board`.",
    options: FieldChanges.editingOptions + [.shownName],
    examples: [
      "liftboard edit launch 'Write the copy' --done --label urgent --field Size=M",
      "liftboard edit launch 'Write the copy' --due ''    # an empty value clears a field",
      "liftboard edit launch board --title 'Spring launch'",
    ]
  ) { invocation in
    try await invocation.editBoard(leaving: 1...1) { session in
      let board = session.board
      let id = try board.find(
        session.operands[0], in: .onBoard, .member(of: .labels), .member(of: .people))
      let item = board[id] ?? Item()
      let changes = try FieldChanges(session, for: item.kind, files: item.files)
      guard !changes.isEmpty else { throw Failure(.wrongUsage, "Say what to change. See --help.") }
      try await session.report(
        [session.edit(id, changes)], saying: "Changed \(board.name(of: id)).")
    }
  }

  static let comment = client(
    "comment", "[BOARD] CARD [TEXT]", summary: "Comment on a card.",
    options: [
      Option("remove", "NUMBER", help: "Remove the comment with this number instead."), .shownName,
    ],
    examples: [
      "liftboard comment launch 'Write the copy' 'Ready to read'",
      "git log -1 | liftboard comment launch 'Write the copy'",
    ]
  ) { invocation in
    let removed = try invocation.arguments.number("remove", in: Int.min...Int.max)
    try await invocation.editBoard(leaving: 1...(removed == nil ? 2 : 1)) { session in
      let card = try session.board.find(session.operands[0], in: .card, .archived)
      if let removed {
        return try await session.report(
          [session.client.removeComment(removed, from: card)], saying: "Removed the comment.")
      }
      let text =
        try session.operands.dropFirst().first { $0 != "-" }
        ?? StandardInput.text(asking: "the comment")
      try await session.report(
        [session.client.comment(on: card, text)],
        saying: "Commented on \(session.board.name(of: card)).")
    }
  }
}

extension EditSession {
  /// Custom fields are sent whole, so if someone changes one meanwhile, they are read again.
  fileprivate func edit(_ id: ItemID, _ changes: FieldChanges) async throws(ClientError) -> Receipt
  {
    while true {
      let state = client.state
      let receipt = client.edit(
        id, fields: changes.fields(replacingThoseOf: state.board[id]), adding: changes.adding,
        removing: changes.removing, base: changes.hasCustomFields ? state.position : nil)
      if try await receipt.result.refusals.first?.reason != .edited { return receipt }
    }
  }
}
