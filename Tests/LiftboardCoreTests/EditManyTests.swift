import LiftboardCore
import LiftboardJSON
import Testing

@Suite struct EditManyTests {
  let story = Story()

  @Test func eachItemIsTakenOrRefusedByItselfInOneEventAndOneUndo() {
    let seen = story.seq
    story.edit(.ben, "b", ["due": "2027-01-01"])
    let edit = Edit(["a", "b", "todo", "nothing", "c"], Patch(fields: ["due": "2027-03-01"]))
    let result = story.act(.ana, .edit(edit), base: seen)
    #expect(result.status == .partial && result.seq == seen + 2)
    #expect(result.reasons == [.edited, .misfit, .gone])
    #expect(
      ["a", "b", "c"].map { story[$0, "due"] } == ["2027-03-01", "2027-01-01", "2027-03-01"])
    story.undo(.ana, result)
    #expect(["a", "b", "c"].map { story[$0, "due"] } == [nil, "2027-01-01", nil])
  }

  @Test func anEditThatWouldWriteTooMuchStopsAtTheLimit() {
    let cards = (0..<40).map { ItemID(rawValue: "n\($0)") }
    story.drop(.ana, cards.map { .card($0) }, in: "doing")
    let text = JSON.string(String(repeating: "x", count: Limits.descriptionBytes))
    let result = story.act(.ana, .edit(Edit(cards, Patch(fields: ["description": text]))))
    #expect(result.reasons == Array(repeating: .tooLarge, count: 8))
    #expect(story.undo(.ana, result).status == .done)
  }

  @Test func customFieldsConflictNameByName() {
    story.edit(.setup, "a", ["custom": ["Cost": "1", "Owner": "Zed"]])
    let seen = story.seq
    let anas = merge(.ana, ["Cost": "2"], base: seen)
    #expect(merge(.ben, ["Owner": .null, "Size": "L"], base: seen).status == .done)
    #expect(merge(.ben, ["Cost": "2"], base: seen).status == .done)
    #expect(merge(.ben, ["Cost": "3"], base: seen).refusals.first?.args["field"] == "Cost")
    #expect(story.edit(.ben, "a", ["custom": ["Cost": "3"]], base: seen).reasons == [.edited])
    story.undo(.ana, anas)
    #expect(story["a", "custom"] == ["Cost": "1", "Size": "L"])
    merge(.ana, ["Cost": .null, "Size": .null])
    #expect(story["a", "custom"] == nil)
  }

  @Test func mergingCannotGrowACardPastItsLimit() {
    let half = JSON.string(String(repeating: "x", count: Limits.customBytes / 2))
    #expect(merge(.ana, ["One": half]).status == .done)
    #expect(merge(.ana, ["Two": half]).reasons == [.tooLarge])
  }

  @Test func onlyItsAuthorEditsAComment() {
    let (anas, cleos) = (
      story.act(.ana, .comment(on: "a", "Hm")).seq, story.act(.cleo, .comment(on: "a", "Oh")).seq
    )
    #expect(story.act(.ben, .editComment("a", id: anas, "No")).reasons == [.notYours])
    #expect(story.act(.ana, .editComment("a", id: cleos, "No")).reasons == [.notYours])
    #expect(story.act(.ana, .editComment("b", id: anas, "No")).reasons == [.gone])
    let result = story.act(.ana, .editComment("a", id: anas, "Yes"))
    let event = story.entries[result.id]?.event
    #expect(event?.editedComment?.text == "Yes" && event?.comment == nil)
    #expect(story["a", "comments"] == 2)
  }

  @discardableResult
  private func merge(_ person: Person, _ custom: JSONObject, base: Int? = nil) -> OpResult {
    story.act(person, .edit(Edit(["a"], Patch(merge: ["custom": .object(custom)]))), base: base)
  }
}
