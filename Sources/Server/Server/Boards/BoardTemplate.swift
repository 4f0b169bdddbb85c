import LiftboardCore
import LiftboardJSON

/// What a new board can start as.
enum BoardTemplate: String, CaseIterable, JSONReadable {
  case kanban, sprint, retrospective

  func board(titled title: String) -> Board {
    var board = Board(title: title)
    func add(_ id: ItemID, _ kind: JSON, _ title: JSON, to parent: ItemID, _ more: JSONObject) {
      var fields: JSONObject = ["kind": kind, "title": title]
      fields.merge(more)
      board.apply(.put(id, fields: fields))
      board.apply(.place([id], in: parent, after: board.lastChild(of: parent)))
    }
    func list(_ id: ItemID, _ title: JSON, _ more: JSONObject = [:]) {
      add(id, "list", title, to: .board, more)
    }
    func label(_ id: ItemID, _ title: JSON, _ color: JSON) {
      add(id, "label", title, to: .labels, ["color": color])
    }
    // An `onLeave` on Done would also run when a finished card is archived.
    let open: JSONObject = ["onEnter": ["fields": ["done": .null]]]
    let done: JSONObject = ["onEnter": ["fields": ["done": true]]]

    switch self {
    case .kanban:
      list("todo", "To do", open)
      list("doing", "Doing", open)
      list("done", "Done", done)
      label("urgent", "Urgent", "red")
      label("blocked", "Blocked", "orange")
    case .sprint:
      list("backlog", "Backlog", open)
      list("sprint", "This sprint", open)
      list("doing", "In progress", open)
      list("review", "In review", open)
      list("done", "Done", done)
      label("feature", "Feature", "blue")
      label("bug", "Bug", "red")
      label("chore", "Chore", "purple")
      label("blocked", "Blocked", "orange")
    case .retrospective:
      board.apply(.put(.board, fields: ["voteBudget": 5, "stack": true]))
      list("well", "Went well")
      list("improve", "To improve")
      list("actions", "Actions")
    }
    return board
  }
}
