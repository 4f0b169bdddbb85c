import LiftboardCore
import LiftboardJSON
import LiftboardRecords

/// The board that a new server starts with. It teaches by its cards.
package enum WelcomeBoard {
  package static var contents: BoardContents {
    var board = Board(title: "Welcome to Liftboard")
    func add(_ id: ItemID, to parent: ItemID, _ fields: JSONObject) {
      board.apply(.put(id, fields: fields))
      board.apply(.place([id], in: parent, after: board.lastChild(of: parent)))
    }
    func card(_ id: ItemID, in parent: ItemID, _ title: String, _ more: JSONObject = [:]) {
      var fields: JSONObject = ["kind": "card", "title": .string(title)]
      fields.merge(more)
      add(id, to: parent, fields)
    }

    add("together", to: .labels, ["kind": "label", "title": "With a friend", "color": "purple"])
    add("keys", to: .labels, ["kind": "label", "title": "Keyboard", "color": "blue"])

    add("try", to: .board, ["kind": "list", "title": "Try these"])
    card("drag", in: "try", "Drag this card to Doing")
    card(
      "second-window", in: "try", "Open this board in a second window, and watch yourself drag",
      ["labels": ["together"], "description": "**Share** has a link for each role."])
    card(
      "race", in: "try", "Lift this card in both windows, and drop it in different lists",
      [
        "labels": ["together"],
        "description": "The first drop wins. The other person is told, and can move it anyway.",
      ])
    card("nest", in: "try", "Rest a card on the middle of this one to make it a subcard")
    card("nested", in: "nest", "Like this one", ["done": true])
    card("file", in: "try", "Drop a file, a picture or a link on any list")
    card(
      "keyboard", in: "try", "Space lifts, the arrows aim, ? lists the keys", ["labels": ["keys"]])

    add("doing", to: .board, ["kind": "list", "title": "Doing", "limit": 3])
    card("limit", in: "doing", "This list takes three cards. Try a fourth")

    add("done", to: .board, ["kind": "list", "title": "Done"])
    card("started", in: "done", "Start Liftboard", ["done": true])

    add("templates", to: .board, ["kind": "list", "title": "Templates", "template": true])
    card("copy", in: "templates", "Dragging a card out of this list makes a copy")
    card("bug", in: "templates", "Bug report", ["description": "**Expected:**\n\n**Happened:**"])
    card("reproduce", in: "bug", "Reproduce it")
    card("mend", in: "bug", "Mend it, with a test")
    return BoardContents(board: board)
  }
}
