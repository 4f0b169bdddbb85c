import LiftboardCore
import LiftboardInterchange
import Testing

@Suite struct ToolSheetTests {
  static let jira = """
    Summary,Issue key,Issue id,Issue Type,Status,Project name,Resolution,Assignee,Assignee Id,\
    Due date,Labels,Labels,Sprint,Sprint,Custom field (Points),Attachment,Comment,Comment,Parent
    Peg,F-3,103,Sub-task,Closed,Fair,Fixed,,,,,,,,,,,,102
    Grounds,F-1,101,Epic,Open,Fair,,,,,,,,,,,,,
    Tent,F-2,102,Story,In Progress,Fair,,"Member, One",u1,04/Mar/27 12:00 AM,big,dry,S1,S2,3.0,\
    01/Feb/27 9:00 AM;u1;map.png;https://example.com/7,\
    02/Feb/27 4:37 PM;u1;Yes; go on,01/Feb/27 12:05 AM;u2;Ready?,101

    """

  static let trello = """
    Card ID,Card Name,Card URL,Labels,Members,Due Date,Attachment Links,Checklist Item Total Count,\
    Comment Count,List ID,List Name,Board ID,Board Name,Archived,Due Complete,Status
    c1,Tent,https://example.com/1,"Big (green_dark), (red)","one, two",2027-03-01T12:00:00.000Z,\
    "https://example.com/a, https://example.com/b",4,2,l1,Same,b,Fair,false,true,Waiting
    c2,Stalls,,,,,,0,0,l2,Same,b,Fair,false,false,
    c3,Band,,,,,,0,1,l2,Same,b,Fair,TRUE,false,

    """

  @Test func jirasStatusesAreListsAndOnlySubtasksAreNested() throws {
    let result = try imported(Self.jira)
    #expect(result.report.format == .jiraCSV && result.report.title == "Fair")
    #expect(result.outline() == "Open[Grounds] In Progress[Tent[Peg]]")
    #expect(result["Peg", "done"] == true && result["Tent", "done"] == nil)
    #expect(result["Peg", "custom"]?["Status"] == "Closed")
  }

  @Test func jirasRepeatedAndCustomColumnsAreKept() throws {
    let result = try imported(Self.jira)
    #expect(result["Tent", "labels"] == ["big", "dry"])
    #expect(result["Tent", "assignees"] == ["Member, One"])
    #expect(result["Tent", "due"] == "2027-03-04")
    #expect(
      result["Tent", "description"] == "**Attachments**\n\n- [map.png](https://example.com/7)")
    #expect(
      ["Sprint", "Points", "Issue key", "Parent"].map { result["Tent", "custom"]?[$0] }
        == ["S1, S2", "3.0", "F-2", "101"])
  }

  @Test func jirasCommentsGetTheirAuthorsNamesAndTheirOrder() throws {
    #expect(
      try imported(Self.jira).contents.comments.map { "\($0.author) \($0.at) \($0.text)" } == [
        "u2 2027-02-01T00:05:00Z Ready?", "Member, One 2027-02-02T16:37:00Z Yes; go on",
      ])
  }

  @Test func anyOfJirasDatesSettlesTheOrderOfTheOthers() throws {
    let result = try imported(
      "Summary,Issue key,Created,Due date\nA,F-1,25/01/2027 10:00,03/04/2027\n")
    #expect(result["A", "due"] == "2027-04-03" && result.report.ambiguousDates == nil)
  }

  @Test func trellosListsAreToldApartByTheirIds() throws {
    let result = try imported(Self.trello)
    #expect(result.report.format == .trelloCSV && result.report.title == "Fair")
    #expect([.board, .archive].map(result.outline) == ["Same[Tent] Same[Stalls]", "Band"])
  }

  @Test func trellosColumnsFillTheCard() throws {
    let result = try imported(Self.trello)
    #expect(result["Tent", "labels"] == ["Big", "Red"] && result["Big", "color"] == "green")
    #expect(result["Tent", "assignees"] == ["one", "two"])
    #expect(result["Tent", "done"] == true && result["Tent", "url"] == "https://example.com/1")
    #expect(result["Tent", "custom"] == ["Status": "Waiting"])
    #expect(result["Tent", "description"]?.string?.hasSuffix("(https://example.com/b)") == true)
  }

  @Test func whatTrellosSheetOnlyCountsIsReported() throws {
    let result = try imported(Self.trello)
    #expect(result.hasNote("3 comments were not in the file"))
    #expect(result.hasNote("4 checklist items were not in the file"))
  }
}
