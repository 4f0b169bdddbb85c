import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardQuery

/// A panel of things to choose from, which typing narrows. Its rows follow the board.
struct Menu {
  enum Topic {
    case roster(Roster, on: [ItemID])
    /// Asks which of the people the user is, and then assigns that person to the cards.
    case identity(assigning: [ItemID])
    /// Every list and card, to go to.
    case places
    case destinations(for: [ItemID])
    case customFields(of: ItemID)
    case rules(of: ItemID)
    case archive
    case links
    case inbox

    var isInbox: Bool { if case .inbox = self { true } else { false } }
  }

  enum Choice: Equatable {
    case item(ItemID)
    /// A label, a person or a custom field that is not there yet.
    case new(String)
    case field(String)
    case link(Role)
    case deleteBoard
    case notice(Int)
  }

  struct Row {
    let choice: Choice
    var mark = Span("")
    let title: Span
    var note = ""
    /// Such as `#42`, by which the row is found too.
    var number = ""
  }

  let topic: Topic
  var query = LineEditor()
  /// The row with the cursor. It is kept when other people's changes add or remove rows.
  private var chosen: (choice: Choice, index: Int)?

  init(_ topic: Topic) { self.topic = topic }

  /// The rows that the query leaves, and which of them has the cursor.
  func rows(in scene: Scene) -> (rows: [Row], cursor: Int) {
    let typed = query.text.trimmed
    var rows = allRows(in: scene).bestFirst(for: typed) { [$0.title.text, $0.number] }
    if let noun = newNoun, !typed.isEmpty,
      !rows.contains(where: { $0.title.text.folded == typed.folded })
    {
      rows.append(
        Row(choice: .new(typed), mark: Span("+ ", .good), title: Span(typed), note: "new \(noun)"))
    }
    let index = rows.firstIndex { $0.choice == chosen?.choice } ?? chosen?.index ?? 0
    return (rows, max(min(index, rows.count - 1), 0))
  }

  func choice(in scene: Scene) -> Choice? {
    let (rows, cursor) = rows(in: scene)
    return rows.dropFirst(cursor).first?.choice
  }

  mutating func moveCursor(by step: Int, in scene: Scene) {
    let (rows, cursor) = rows(in: scene)
    guard !rows.isEmpty else { return }
    let index = (cursor + step).clamped(to: 0...rows.count - 1)
    chosen = (rows[index].choice, index)
  }

  /// Shows every row again, with the cursor on the one just chosen.
  mutating func clearQuery(keeping choice: Choice) {
    (query, chosen) = (LineEditor(), (choice, chosen?.index ?? 0))
  }

  mutating func edit(_ change: (inout LineEditor) -> Void) {
    change(&query)
    chosen = nil
  }

  private var newNoun: String? {
    switch topic {
    case .roster(let roster, _): roster.kind.rawValue
    case .identity: "person"
    case .customFields: "field"
    case .places, .destinations, .rules, .archive, .links, .inbox: nil
    }
  }
}
