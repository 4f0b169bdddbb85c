import LiftboardCoordinator
import LiftboardCore
import LiftboardJSON
import LiftboardWording
import Testing

@Suite struct EventSummaryTests {
  let story = Story()

  @Test func activityCarriesItsKeyAndArguments() throws {
    let move = story.drop(.ana, [.move("a"), .move("b")], in: "x")
    let undo = try #require(story.activity(of: story.undo(.ana, move)))
    #expect(undo.text == "moved “a” and 1 more from “x” to “Untitled”, undoing an earlier change")
    #expect(undo.key == "activity.movedFromTo.many.undo")
    #expect(undo.args == ["name": "Ana", "item": "a", "more": 1, "from": "x", "to": ""])
  }

  @Test func anAttachedFileIsNotCalledADeletedItem() {
    let promise = story.drop(.ana, [.file("p")], in: "a")
    #expect(story.told(promise) == "added “p” to “a”")
    story.fulfil("p")
    #expect(story.told(promise) == "started uploading a file to “a”")

    let removal = story.act(.ana, .edit(Edit("a", remove: ["files": ["file-p"]])))
    #expect(story.told(removal) == "removed a file from “a”")
    let undo = story.undo(.ana, removal)
    #expect(story.told(undo) == "attached a file to “a”, undoing an earlier change")
  }

  @Test func aClientSummarizesAnEventAsTheServerDoes() throws {
    story.add("sub", to: "a")
    story.drop(.ana, [.file("p")], in: "b")
    story.fulfil("p")
    let actions: [Op.Action] = [
      .drop(Drop([.move("b"), .move("x")], to: Destination(in: "doing"))),
      .drop(Drop([.copy("a", as: "2")], to: Destination(in: "done"))),
      .drop(Drop([.move("c")], to: Destination(in: .archive))),
      .edit(Edit("a", fields: ["title": "New"])), .edit(Edit("a", fields: ["due": "2027-03-01"])),
      .edit(Edit("b", remove: ["files": ["file-p"]])), .comment(on: "a", "Hm"), .delete(["c"]),
    ]
    for action in actions {
      let before = story.board
      let result = story.act(.ana, action)
      let entry = try #require(story.entries[result.id])
      let summary = EventSummary(entry)
      #expect(EventSummary(entry.event, before: before) == summary)
      #expect(try EventSummary(decoding: summary.encoded()) == summary)
    }
  }

  @Test(arguments: ["\u{1}", "😀", "\""])
  func aSummaryIsUnderAKilobyte(_ letter: String) {
    func id(_ number: Int) -> ItemID {
      ItemID(rawValue: String(repeating: "x", count: 60) + String(1000 + number))
    }
    let author = Author(peer: PeerID(rawValue: "p"), name: String(repeating: letter, count: 100))
    let title = String(repeating: letter, count: 16_000)
    var context = EventSummary.Context()
    (context.isUndo, context.sources) = (true, [id(1)])
    context.inverses[id(0)] = Patch(fields: ["title": .string(title)])
    let changes: [Change] = [
      .place((2..<1000).map(id), in: id(0), after: nil),
      .put(id(0), fields: ["title": .string(title)]),
    ]
    for change in changes {
      let event = Event(
        seq: .max, op: "o", by: author, at: "2027-01-05T09:30:00Z", changes: [change])
      #expect(EventSummary(event, context: context).encoded().count < 1024)
    }
  }
}
