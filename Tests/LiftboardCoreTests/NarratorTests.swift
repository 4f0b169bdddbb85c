import LiftboardCore
import LiftboardJSON
import Testing

@Suite struct NarratorTests {
  let story = Story()

  init() {
    story.edit(.setup, "todo", ["title": "To do"])
    story.edit(.setup, "done", ["title": "Done"])
  }

  @Test func itTellsEachKindOfDrop() {
    story.add("sub", to: "a")
    #expect(story.told(story.move(.ana, "a", to: "done")) == "moved “a” from “To do” to “Done”")
    #expect(story.told(story.move(.ana, "b", to: "todo")) == "reordered “b” in “To do”")
    #expect(
      story.told(story.drop(.ana, [.copy("a", as: "2")], in: "todo")) == "copied “a” to “To do”")
    let archiving = story.drop(.ana, [.move("x"), .move("y")], in: .archive)
    #expect(story.told(archiving) == "archived “x” and 1 more")
    #expect(story.told(story.move(.ana, "x", to: "done")) == "restored “x” to “Done”")
  }

  @Test func itSaysWhichLabelPersonOrDateChanged() {
    story.drop(.setup, [.new("l", fields: ["kind": "label", "title": "Bug"])], in: .labels)
    story.drop(.setup, [.new("p", fields: ["kind": "person", "title": "Pat"])], in: .people)
    func told(_ items: [ItemID], _ patch: Patch) -> String? {
      story.told(story.act(.ana, .edit(Edit(items, patch))))
    }
    let labelling = story.act(.ana, .edit(Edit("a", add: ["labels": ["l"]])))
    #expect(story.told(labelling) == "added the label “Bug” to “a”")
    #expect(told(["a"], Patch(fields: ["labels": .null])) == "removed the label “Bug” from “a”")
    #expect(
      told(["a", "b"], Patch(add: ["assignees": ["p"]])) == "assigned “a” and 1 more to “Pat”")
    #expect(told(["b"], Patch(remove: ["assignees": ["p"]])) == "unassigned “Pat” from “b”")
    #expect(told(["a", "b"], Patch(fields: ["title": "Same"])) == "edited “Same” and 1 more")
    story.move(.ana, "l", to: .archive)
    story.act(.ana, .delete(["l"]))
    #expect(story.told(labelling) == "changed the labels of “Same”")
  }

  @Test func aDropIsToldWithWhatItDidToItsCards() {
    story.edit(.setup, "done", ["onEnter": ["add": ["assignees": ["$me"]]]])
    #expect(
      story.told(story.move(.ana, "a", to: "done")) == "moved “a” to “Done”, now assigned to “Ana”")
    let day = Drop([.move("b"), .move("x")], to: nil, edit: Patch(fields: ["due": "2027-03-05"]))
    #expect(story.told(story.act(.ana, .drop(day))) == "made “b” and 1 more due on 2027-03-05")
    let person = story[.people].map { JSON.string($0.rawValue) }
    let lane = Drop(
      [.move("b")], to: Destination(in: "todo"), edit: Patch(add: ["assignees": .array(person)]))
    #expect(story.told(story.act(.ana, .drop(lane))) == "assigned “b” to “Ana”")
  }

  @Test func itTellsOfMeetings() {
    story.drop(.setup, [.new("p", fields: ["kind": "person"])], in: .people)
    let comment = story.act(.ana, .comment(on: "a", "Hm")).seq
    let told: [(Op.Action, String)] = [
      (.edit(Edit(.board, fields: ["voteBudget": 3])), "set how many votes each person has"),
      (.vote(Vote(by: "p", on: "a")), "voted for “a”"),
      (.vote(Vote(by: "p", on: "b", off: "a")), "voted for “b”"),
      (.vote(Vote(by: "p", off: "b")), "took a vote back from “b”"),
      (.edit(Edit(.board, fields: ["timer": ["seconds": 5]])), "paused the timer"),
      (.editComment("a", id: comment, "Hmm"), "edited a comment on “a”"),
      (
        .drop(
          Drop([.new("v", fields: ["kind": "view", "title": "Mine"])], to: Destination(in: .views))),
        "saved the view “Mine”"
      ),
    ]
    for (action, text) in told { #expect(story.told(story.act(.ana, action)) == text) }
  }

  @Test func whatWasDeletedHasNoTitle() {
    let renaming = story.edit(.ana, "a", ["title": "Secret"])
    #expect(story.told(renaming) == "renamed “a” to “Secret”")
    story.move(.ana, "a", to: .archive)
    story.act(.ana, .delete(["a"]))
    #expect(story.told(renaming) == "changed the title of a deleted item")
  }
}
