import LiftboardQuery

extension Tool {
  static let all = [
    Tool(
      name: "read_board",
      summary: "The board's lists with their first cards, and its labels and people.",
      changesBoard: false, parameters: []
    ) { agent, _ in agent.overview },
    Tool(
      name: "search_cards", summary: "The cards that match a query, in the board's order.",
      changesBoard: false,
      parameters: [
        Parameter(
          "query", isRequired: true,
          help: """
            A card must match every term: words, "a phrase", #label, @person, list:"To do", is:done, \
            is:open, due:overdue|today|week|none. A leading - negates a term. Empty matches all.
            """),
        Parameter("archived", .flag, help: "Search the archive instead."),
        Parameter("offset", .count, help: "How many matches to skip."),
      ]
    ) { try $0.search($1) },
    Tool(
      name: "read_card", summary: "A card in full, with its subcards and its newest comments.",
      changesBoard: false, parameters: [card]
    ) { try await $0.read($1) },
    Tool(
      name: "add_card", summary: "Add a card to a list, or a subcard to a card.",
      changesBoard: true,
      parameters: [
        Parameter("list", isRequired: true, help: "A list's title or id, or a card."),
        Parameter("title", isRequired: true, help: "One line."), position,
      ] + fields
    ) { try await $0.add($1) },
    Tool(
      name: "edit_card",
      summary:
        "Change a card. It is refused if someone has changed the same field since you read it.",
      changesBoard: true,
      parameters: [card, Parameter("title", help: "One line.")] + fields + [
        Parameter("remove_labels", .names, help: "Names of labels to take off."),
        Parameter("remove_assignees", .names, help: "Names of people to take off."),
      ]
    ) { try await $0.edit($1) },
    Tool(
      name: "move_card",
      summary:
        "Drag a card to a list, in everyone's sight. It is refused if someone moves it first.",
      changesBoard: true,
      parameters: [
        card,
        Parameter(
          "list", isRequired: true,
          help: "A list's title or id, a card to nest it in, or `archive`."),
        position,
      ]
    ) { try await $0.move($1) },
    Tool(
      name: "comment_on_card", summary: "Add a comment under your own name.", changesBoard: true,
      parameters: [card, Parameter("text", isRequired: true, help: "Markdown.")]
    ) { try await $0.comment($1) },
  ]

  private static let card = Parameter(
    "card", isRequired: true, help: "Its number, such as #42, or its id, or its whole title.")
  private static let position = Parameter(
    "position", .count, help: "Its place there, where 0 is the top. By default it goes last.")
  private static let fields = [
    Parameter("description", help: "Markdown. It replaces the whole description."),
    Parameter("due", help: "Like \(Due.spellings). Empty for none."),
    Parameter("done", .flag, help: "Whether it is marked as done."),
    Parameter("url", help: "The card's link. Empty for none."),
    Parameter("labels", .names, help: "Names of the board's labels to add."),
    Parameter("assignees", .names, help: "Names of the board's people to assign."),
    Parameter("custom", .texts, help: "Custom fields to set. An empty value removes one."),
  ]
}
