import LiftboardCore
import LiftboardInterchange
import Testing

@Suite struct TrelloTests {
  static let board = #"""
    {"name": "Fair", "desc": "",
     "actions": [
      {"id": "a3", "type": "commentCard", "date": "2026-05-02T10:00:00.250Z", "idMemberCreator": "m1",
       "data": {"text": "Later", "card": {"id": "c1"}}},
      {"id": "a2", "type": "updateCard", "data": {"card": {"id": "c1"}}},
      {"id": "a1", "type": "commentCard", "date": "2026-05-01T10:00:00.000Z",
       "memberCreator": {"id": "m9", "fullName": "Former Member"},
       "data": {"text": "Earlier", "card": {"id": "c1"}}},
      {"id": "a0", "type": "commentCard", "data": {"text": "Moved away", "card": {"id": "c99"}}}],
     "cards": [
      {"id": "c2", "name": "Stalls", "idList": "l1", "pos": 140737488355328.5, "idLabels": ["g2", "g7"],
       "labels": [{"name": "Inline", "color": "sky_light"}], "idMembers": ["m9", "m8"]},
      {"id": "c1", "name": "Tent", "idList": "l1", "pos": "140737488355328.25", "desc": "Big",
       "due": "2027-06-01T09:30:00.000Z", "dueComplete": true, "start": "2027-05-01T00:00:00.000Z",
       "idLabels": ["g1"], "labels": [{"id": "g1", "name": "", "color": "lime_dark"}],
       "idMembers": ["m1"], "badges": {"comments": 5},
       "customFieldItems": [{"idCustomField": "f1", "idValue": "o2", "value": null},
                            {"idCustomField": "f2", "value": {"number": "12.5"}}],
       "attachments": [
        {"name": "Script", "url": "javascript:alert(1)", "pos": 2},
        {"name": "Map [1]", "url": "https://example.com/a (1).png", "isUpload": true, "pos": 1}]},
      {"id": "c3", "name": "Band", "idList": "l1", "pos": 0.5, "closed": true},
      {"id": "c4", "name": "Raffle", "idList": "l3"}],
     "checklists": [
      {"id": "k2", "idCard": "c1", "name": "After", "pos": 2, "checkItems": [{"name": "Fold"}]},
      {"id": "k1", "idCard": "c1", "name": "Before", "pos": 1, "checkItems": [
        {"name": "Raise", "pos": 9, "due": "2027-05-31T08:00:00.000Z", "idMember": "m1"},
        {"name": "Hire", "pos": 1e-3, "state": "complete"}]}],
     "customFields": [{"id": "f2", "name": "Cost"}, {"id": "f1", "name": "Size", "options": [
        {"id": "o1", "value": {"text": "Small"}}, {"id": "o2", "value": {"text": "Large"}}]}],
     "labels": [{"id": "g1", "name": "", "color": "lime_dark"}, {"id": "g2", "name": "Plain", "color": null}],
     "lists": [{"id": "l2", "name": "Done", "pos": 2e14}, {"id": "l3", "name": "Old", "closed": true},
               {"id": "l1", "name": "To do", "pos": 0.25, "softLimit": 1}],
     "members": [{"id": "m1", "fullName": "", "username": "member1"}]}
    """#

  private let fair: Import

  init() throws { fair = try imported(Self.board) }

  @Test func positionsGiveTheOrderAndWhatIsClosedIsArchived() {
    #expect(fair.outline() == "To do[Tent[Hire Raise Fold] Stalls] Done")
    #expect(fair.outline(.archive) == "Old[Raffle] Band")
    #expect(fair["To do", "limit"] == 1)
  }

  @Test func theReportCountsWhatCameIn() {
    let (report, counts) = (fair.report, fair.report.counts)
    #expect(report.format == .trello && report.title == "Fair")
    #expect([counts.lists, counts.cards, counts.subcards, counts.archived] == [3, 4, 3, 3])
    #expect([counts.labels, counts.people, counts.comments, counts.files] == [3, 2, 2, 0])
  }

  @Test func labelsComeInUnnamedColourlessOrOnlyInsideACard() {
    #expect(fair["Tent", "labels"] == ["Dark lime"])
    #expect(fair["Stalls", "labels"] == ["Plain", "Inline"])
    #expect(["Dark lime", "Plain", "Inline"].map { fair[$0, "color"] } == ["lime", nil, "sky"])
    #expect(fair.hasNote("1 use of a label that the file does not describe"))
  }

  @Test func aMemberWhoLeftIsFoundInTheActions() {
    #expect(fair["Stalls", "assignees"] == ["Former Member"])
    #expect(fair.hasNote("1 assignment to people whom the file does not name"))
  }

  @Test func aCardKeepsItsDatesAndCustomFields() {
    #expect(fair["Tent", "due"] == "2027-06-01T09:30:00Z")
    #expect(fair["Tent", "done"] == true)
    #expect(
      fair["Tent", "custom"] == [
        "Size": "Large", "Cost": "12.5", "Start": "2027-05-01T00:00:00.000Z",
      ])
  }

  @Test func checklistItemsKeepTheirStateDateMemberAndChecklist() {
    #expect(["Hire", "Raise"].map { fair[$0, "done"] } == [true, nil])
    #expect(fair["Raise", "due"] == "2027-05-31T08:00:00Z")
    #expect(fair["Raise", "assignees"] == ["member1"])
    #expect(fair["Fold", "custom"] == ["Checklist": "After"])
  }

  @Test func attachmentsBecomeLinksUnlessTheyAreScripts() {
    #expect(
      fair["Tent", "description"]
        == "Big\n\n**Attachments**\n\n- [Map \\[1\\]](https://example.com/a%20%281%29.png)\n- Script"
    )
    #expect(fair.hasNote("1 attached file came in as a link"))
  }

  @Test func commentsComeOldestFirstAndTheAbsentAreCounted() {
    #expect(
      fair.contents.comments.map { "\($0.author) \($0.at) \($0.text)" } == [
        "Former Member 2026-05-01T10:00:00Z Earlier", "member1 2026-05-02T10:00:00.250Z Later",
      ])
    #expect(fair.hasNote("3 comments were not in the file"))
    #expect(fair.hasNote("1 comment was left out"))
  }

  @Test func anOldExportKeepsLabelsAndTicksOnItsCards() throws {
    let result = try imported(
      """
      {"labelNames": {"red": "Urgent", "blue": ""}, "lists": [{"id": "l", "name": "List"}],
       "cards": [{"id": "c", "name": "Card", "idList": "l", "idChecklists": ["k"],
                  "labels": [{"color": "red", "name": "Urgent"}], "badges": {"due": "2012-03-04T05:06:07Z"},
                  "checkItemStates": [{"idCheckItem": "i", "state": "complete"}]}],
       "checklists": [{"id": "k", "name": "Checklist", "checkItems": [{"id": "i", "name": "Item"}]}]}
      """)
    #expect(result.outline() == "List[Card[Item]]")
    #expect(result.outline(.labels) == "Urgent")
    #expect(result["Card", "due"] == "2012-03-04T05:06:07Z")
    #expect(result["Item", "done"] == true && result["Item", "custom"] == nil)
  }

  @Test func thePowerUpThatCameBeforeCustomFieldsIsRead() throws {
    let result = try imported(
      #"""
      {"pluginData": [{"idPlugin": "56d5e249a98895a9797bebb9",
                       "value": "{\"fields\":[{\"n\":\"Hours\",\"id\":22}]}"}],
       "cards": [{"name": "Card", "pluginData": [
         {"idPlugin": "56d5e249a98895a9797bebb9", "value": "{\"fields\":{\"22\":3}}"},
         {"idPlugin": "another", "value": "{}"}]}]}
      """#)
    #expect(result["Card", "custom"] == ["Hours": "3"])
    #expect(result.hasNote("1 card had data of Power-Ups"))
  }

  @Test func whatIsBothInACardAndBesideItComesInOnce() throws {
    let checklist = #"{"id": "k", "idCard": "c", "checkItems": [{"name": "Item"}]}"#
    let comment =
      #"{"id": "a", "type": "commentCard", "data": {"text": "Hi", "card": {"id": "c"}}}"#
    let both = #""checklists": [\#(checklist)], "actions": [\#(comment)]"#
    let result = try imported(#"{"cards": [{"id": "c", "name": "Card", \#(both)}], \#(both)}"#)
    #expect(result.outline() == "No list[Card[Item]]")
    #expect(result.contents.comments.map(\.at) == ["2027-01-15T08:00:00Z"])
  }

  @Test func missingKeysAndWrongTypesLoseNoCard() throws {
    let result = try imported(
      #"{"lists": [7, null], "labels": {}, "cards": [{"name": 12, "pos": "n/a", "labels": 3}, {}]}"#,
      name: "folder/My board.json")
    #expect(result.outline() == "No list[12 ]")
    #expect(result.report.title == "My board")
    #expect(
      result.hasNote("2 cards named no list") && result.hasNote("1 card came in without a title"))
  }

  @Test func escapesAreDecodedAndHalfAnEmojiIsReplaced() throws {
    let result = try imported(#"{"name": "\u770b\ud83d\ude00 \"a\\\/\n\ud83d", "lists": []}"#)
    #expect(result.report.title == "看😀 \"a\\/\n\u{FFFD}")
  }
}
