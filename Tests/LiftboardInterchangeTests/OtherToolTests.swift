import LiftboardCore
import LiftboardInterchange
import LiftboardJSON
import Testing

@Suite struct OtherToolTests {
  // MARK: Sheets

  @Test func linear() throws {
    let result = try imported(
      """
      ID,Team,Title,Status,Cycle Number,Completed,Archived,Due Date,Parent issue
      S-3,Studio,Press,Done,,Tue Feb 02 2027 10:00:00 GMT+0000 (GMT+00:00),,,
      S-1,Studio,Sew,Todo,,,,Tue Jun 01 2027 00:00:00 GMT+0000 (GMT),
      S-2,Studio,Hem,Todo,,,,,S-1
      S-4,Studio,Dye,Todo,,,2027-01-01T10:00:00.000Z,,

      """)
    #expect(result.report.format.rawValue == "linear-csv")
    #expect([.board, .archive].map(result.outline) == ["Todo[Sew[Hem]] Done[Press]", "Dye"])
    #expect(result["Sew", "due"] == "2027-06-01" && result["Press", "done"] == true)
  }

  @Test func todoist() throws {
    let result = try imported(
      """
      TYPE,CONTENT,DESCRIPTION,PRIORITY,INDENT,AUTHOR,RESPONSIBLE,DATE,DATE_LANG,TIMEZONE,DEADLINE
      meta,view_style=list,,,,,,,,,
      section,Cutting,,,,,,,,,
      task,Trace @paper,,4,1,Kai (12),Kai (12),every day,en,UTC,2027-06-01
      task,Pin,,4,2,,,,,,
      task,Mark,,4,3,,,,,,
      note,Use chalk,,,,Léa (7),,,,,
      task,Cut,,4,2,,,,,,
      section,Sewing,,,,,,,,,

      """)
    #expect(result.outline() == "Cutting[Trace[Pin[Mark] Cut]] Sewing")
    #expect(result["Trace", "labels"] == ["paper"] && result["Trace", "assignees"] == ["Kai"])
    #expect(
      result["Trace", "due"] == "2027-06-01" && result["Trace", "custom"]?["DATE"] == "every day")
    #expect(result["Mark", "comments"] == 1 && result.contents.comments.map(\.author) == ["Léa"])
  }

  @Test func tickTick() throws {
    let result = try imported(
      """
      "Date: 2027-01-01+0000"
      "Status: \n0 Normal\n2 Archived"
      List Name,Title,Content,Is Check list,Due Date,Status,Timezone,Is All Day,Column Name,taskId,parentId
      Studio,Sew,"Slowly\n▫Hem\n▪Seam",Y,2027-05-31T22:00:00+0000,0,Europe/Oslo,true,Doing,1,
      Studio,Press,,N,,2,,,Doing,2,1
      Home,Rest,,N,,0,,,,3,

      """)
    #expect(result.outline() == "Doing[Sew[Press Hem Seam]] Home[Rest]")
    #expect(result["Sew", "due"] == "2027-06-01" && result["Sew", "description"] == "Slowly")
    #expect(["Press", "Seam", "Hem"].map { result[$0, "done"] } == [true, true, nil])
  }

  @Test func clickUp() throws {
    let result = try imported(
      """
      Task ID, Task Name, Task Content, Status, Due Date, Due Date Text, Parent ID, Assignees, List Name, Comments
      a,Press,null,complete,,,null,[],Studio,[]
      b,Sew,Slowly,to do,1811847600000,"6/1/2027, 4:00:00 AM PDT",null,"[Kai,Léa]",Studio,[]
      c,Hem,,to do,,,b,[],Studio,[]

      """)
    #expect(
      result.outline() == "to do[Sew[Hem]] complete[Press]" && result.report.title == "Studio")
    #expect(result["Sew", "due"] == "2027-06-01" && result["Sew", "assignees"] == ["Kai", "Léa"])
    #expect(result["Press", "done"] == true && result["Press", "description"] == nil)
  }

  @Test func clickUpsCellsOfJSONAndItsRepeatedRows() throws {
    let result = try imported(
      #"""
      Task ID,Task Name,Task Content,Status,Date Created Text,Assignees,Attachments,Checklists,Comments
      a,Sew,One\nTwo,to do,"5/23/2027, 1:00:00 PM GMT+5:30",[Kai],"[{""title"":""a.png"",""url"":""https://example.org/a""}]","{""Seams"":[""Left"",""Right""]}","[{""text"":""Neat\n"",""by"":""kai@example.org"",""date"":""6/1/2027, 3:30:00 PM GMT+5:30""}]"
      b,Press,,to do,,[],[],{},[]
      a,Sew,One\nTwo,to do,,"[Léa,Kai]",[],{},[]

      """#)
    #expect(result.outline() == "to do[Sew[Left Right] Press]" && result.hasNote("1 row repeated"))
    #expect(result["Sew", "assignees"] == ["Kai", "Léa"] && !result.hasNote("Dates"))
    #expect(
      result["Sew", "description"]
        == "One\nTwo\n\n**Attachments**\n\n- [a.png](https://example.org/a)")
    #expect(result["Left", "custom"]?["Checklist"] == "Seams")
    #expect(
      result.contents.comments.map { "\($0.author) \($0.at) \($0.text)" } == [
        "kai@example.org 2027-06-01T10:00:00Z Neat"
      ])
  }

  @Test func linearsDueDateIsADayInAnyZone() throws {
    let result = try imported(
      "Team,Title,Cycle Number,Due Date\nS,Sew,,Mon May 31 2027 23:00:00 GMT+0000 (GMT+00:00)\n")
    #expect(result["Sew", "due"] == "2027-06-01")
  }

  @Test func youTrackIsNotTakenForJira() throws {
    let result = try imported(
      """
      Issue Id,Project,Tags,Summary,Resolved,State,Assignee,Due Date,Fabric,Votes
      S-2,Studio,,Press,2 Feb 2027,Fixed,kai,1 Jun 2027,No creases,0
      S-1,Studio,wool,Sew,,Open,Unassigned,No due date,No fabric,0

      """)
    #expect(result.report.format.rawValue == "youtrack-csv" && result.report.title == "Studio")
    #expect(result.outline() == "Open[Sew] Fixed[Press]" && result["Press", "done"] == true)
    #expect(result["Sew", "custom"] == .object(["Issue Id": "S-1"]))
    #expect(result["Press", "due"] == "2027-06-01" && result["Press", "custom"]?["Fabric"] != nil)
  }

  @Test(arguments: [("github.com", "github-csv"), ("example.org", "csv")])
  func gitHubIsKnownByItsLinks(host: String, format: String) throws {
    let result = try imported(
      """
      Title\tURL\tAssignees\tStatus\tParent issue
      Press\thttps://\(host)/a/b/issues/3\t\tDone\t
      Sew\thttps://\(host)/a/b/issues/1\tkai, lea\tTodo\t
      Hem\thttps://\(host)/a/b/issues/2\t\tTodo\thttps://\(host)/a/b/issues/1

      """)
    #expect(
      result.report.format.rawValue == format && result["Sew", "assignees"] == ["kai", "lea"])
    #expect(
      result.outline()
        == (format == "csv" ? "Done[Press] Todo[Sew[Hem]]" : "Todo[Sew[Hem]] Done[Press]"))
  }

  @Test func notionsRelatedPagesAreKnownByTheirTitles() throws {
    let link = "(https://www.notion.so/Page-1444c8e5237680da82dbc974cd78a3f5?pvs=21)"
    let result = try imported(
      """
      Name,Stage,Tags,Due,Parent item
      Sew,Soon \(link),"wool \(link), silk (Tags/silk%20144.md)",2027년 6월 1일 오후 7:11,
      Hem,,,,Sew \(link)

      """)
    #expect(result.outline() == "Soon[Sew[Hem]]" && result["Sew", "labels"] == ["wool", "silk"])
    #expect(result["Sew", "due"] == "2027-06-01" && result["Sew", "custom"]?["Due time"] == "19:11")
  }

  @Test func wekansSubtasksComeFromTheirOwnBoard() throws {
    let result = try imported(
      """
      {"_format": "wekan-board-1.0.0", "lists": [{"_id": "l", "title": "Now"}],
       "cards": [{"_id": "1", "title": "Sew", "listId": "l", "customFields": [{"_id": "f", "value": 3}]},
                 {"_id": "2", "title": "Pin", "listId": "l", "parentId": "1", "sort": 0}],
       "subtaskItems": [{"_id": "2", "title": "Pin", "listId": "l", "parentId": "1", "sort": 0},
                        {"_id": "3", "title": "Hem", "listId": "away", "parentId": "1", "sort": 1}]}
      """)
    #expect(result.outline() == "Now[Sew[Pin Hem]]" && result.hasNote("1 value of custom fields"))
  }

  @Test func plankasClosedListsLinksAndTasksPeople() throws {
    let result = try imported(
      """
      {"item": {}, "included": {"cardLabels": [], "users": [{"id": "u", "name": "Kai"}],
       "lists": [{"id": "a", "name": "Over", "type": "closed"}], "cards": [{"id": "1", "name": "Sew", "listId": "a"}],
       "attachments": [{"cardId": "1", "type": "file"},
                       {"cardId": "1", "type": "link", "name": "Plan", "data": {"url": "https://example.org"}}],
       "taskLists": [{"id": "t", "cardId": "1", "name": "Seams"}],
       "tasks": [{"taskListId": "t", "name": "Hem", "assigneeUserId": "u"}]}}
      """)
    #expect(result["Sew", "done"] == true && result.hasNote("1 attached file was left out"))
    #expect(result["Sew", "description"] == "**Attachments**\n\n- [Plan](https://example.org)")
    #expect(
      result["Hem", "assignees"] == ["Kai"] && result["Hem", "custom"]?["Checklist"] == "Seams")
  }

  @Test func anOlderDeckWritesCardsInsideAnotherStack() throws {
    let result = try imported(
      """
      {"4": {"title": "Studio", "stacks": [{"id": 1, "title": "Now"},
        {"id": 2, "title": "Later", "cards": [{"title": "Sew", "stackId": 1}]},
        {"cards": [{"title": "Dye", "stackId": 2}]}]}}
      """)
    #expect(result.outline() == "Now[Sew] Later[Dye]")
  }

  @Test func pivotal() throws {
    let result = try imported(
      """
      Id,Title,Current State,Accepted at,Owned By,Owned By,Comment,Task,Task Status,Task,Task Status
      1,Press,accepted,"Feb 2, 2027",,,,,,,
      2,Sew,finished,,Kai Malli,Léa Modèle,"Neat (Kai Malli - Feb 1, 2027)",Hem,completed,Seam,not completed

      """)
    #expect(result["Sew", "assignees"] == ["Kai Malli", "Léa Modèle"])
    #expect(["Press", "Sew", "Hem", "Seam"].map { result[$0, "done"] } == [true, nil, true, nil])
    #expect(result.outline() == "finished[Sew[Hem Seam]] accepted[Press]")
    #expect(result.contents.comments.map { "\($0.author) \($0.text)" } == ["Kai Malli Neat"])
  }

  @Test func kanboard() throws {
    let result = try imported(
      """
      Task Id,Project,Status,Swimlane,Column,Assignee Username,Assignee Name,Title
      1,Studio,Open,Main,Ready,kai,Kai Malli,Sew
      2,Studio,Closed,Main,Ready,,,Dye

      """)
    #expect([.board, .archive, .people].map(result.outline) == ["Ready[Sew]", "Dye", "Kai Malli"])
  }

  @Test func monday() throws {
    let result = try imported(
      """
      Studio,,,,
      This week,,,,
      Name,Person,Status,Date,
      Sew,Kai Malli,Working on it,2027-06-01,
      Subitems,Name,Owner,Status,Date
      ,Hem,Léa Modèle,Done,2027-05-20
      Press,,Done,,
      ,,,2027-06-01 to 2027-06-01,
      Next week,,,,
      Name,Person,Status,Date,
      Dye,,,,

      """)
    #expect(
      result.outline() == "This week[Sew[Hem] Press] Next week[Dye]"
        && result.report.title == "Studio")
    #expect(result["Hem", "assignees"] == ["Léa Modèle"] && result["Hem", "due"] == "2027-05-20")
    #expect(result["Hem", "done"] == true && result["Sew", "custom"] == ["Status": "Working on it"])
  }

  // MARK: Markdown

  @Test func obsidiansSettingsSayHowDatesAreWritten() throws {
    let result = try imported(
      """
      ---
      kanban-plugin: board
      ---
      ## Soon
      - [ ] Hem !{03/04/2027}
      - [ ] Pin ![05/04/2027](daily/05.md) ![a picture](pin.png)
      %% kanban:settings
      ```
      {"date-trigger":"!","date-format":"DD/MM/YYYY"}
      ```
      %%
      """)
    let cards = result.board.children(of: result.board.children(of: .board)[0])
    #expect(cards.map { result.board.named("due", of: $0) } == ["2027-04-03", "2027-04-05"])
    #expect(result.outline().hasPrefix("Soon[Hem Pin ") && result.outline().contains("a picture"))
  }

  @Test func obsidianKanban() throws {
    let result = try imported(
      """
      ---
      kanban-plugin: basic
      ---
      ## Nähen (2)
      - [ ] Hem #wool @[[2027-06-01]] @@{09:30}<br>By hand ^k3j2ab
      \t- [x] Pin
      ## Fertig
      **Erledigt**
      - [x] Fix #12
      ***
      ## Archiv
      - [ ] Dye
      %% kanban:settings
      ```
      {}
      ```
      %%
      """)
    #expect([.board, .archive].map(result.outline) == ["Nähen[Hem[Pin]] Fertig[Fix #12]", "Dye"])
    #expect(
      result["Nähen", "limit"] == 2 && result["Fertig", "onEnter"] == ["fields": ["done": true]])
    #expect(result["Hem", "due"] == "2027-06-01" && result["Hem", "labels"] == ["wool"])
    #expect(
      result["Hem", "description"] == "By hand"
        && !result.report.notes.contains { $0.contains("no card") })
  }

  @Test func anEmptyBoardsMarkdownImports() throws {
    let result = try imported("# Tasks\n")
    #expect(result.report.title == "Tasks" && result.outline() == "")
  }

  // MARK: JSON

  @Test func wekan() throws {
    let result = try imported(
      """
      {"_format": "wekan-board-1.0.0", "title": "Studio", "labels": [{"_id": "g", "name": "Wool", "color": "darkgreen"}],
       "users": [{"_id": "u", "username": "kai", "profile": {"fullname": "Kai Malli"}}],
       "lists": [{"_id": "b", "title": "Later", "sort": 2}, {"_id": "a", "title": "Now", "sort": 1, "wipLimit": {"enabled": true, "value": 3}}],
       "cards": [{"_id": "2", "title": "Hem", "listId": "b", "parentId": "1"}, {"_id": "3", "title": "Dye", "listId": "a", "archived": true},
                 {"_id": "1", "title": "Sew", "listId": "a", "labelIds": ["g"], "members": ["u"], "cardNumber": 7}],
       "checklists": [{"_id": "k", "cardId": "1", "title": "Checklist"}],
       "checklistItems": [{"checklistId": "k", "title": "Pin", "isFinished": true}],
       "comments": [{"cardId": "1", "userId": "u", "text": "Neat", "createdAt": "2027-01-02T03:04:05.000Z"}]}
      """)
    #expect([.board, .archive].map(result.outline) == ["Now[Sew[Hem Pin]] Later", "Dye"])
    #expect(result["Sew", "assignees"] == ["Kai Malli"] && result["Sew", "number"] == 7)
    #expect(
      result["Now", "limit"] == 3 && result["Wool", "color"] == "green"
        && result["Pin", "done"] == true)
    #expect(
      result.contents.comments.map { "\($0.author) \($0.at)" } == ["Kai Malli 2027-01-02T03:04:05Z"]
    )
  }

  @Test func planka() throws {
    let result = try imported(
      """
      {"item": {"name": "Studio"}, "included": {"users": [{"id": "u", "name": "Kai"}],
       "labels": [{"id": "g", "name": "Wool", "color": "berry-red"}], "cardLabels": [{"cardId": "1", "labelId": "g"}],
       "lists": [{"id": "a", "name": "Now", "type": "active"}, {"id": "z", "name": null, "type": "archive"}],
       "cards": [{"id": "2", "name": "Press", "listId": "a", "position": 9, "isClosed": true, "commentsTotal": 2},
                 {"id": "1", "name": "Sew", "listId": "a", "position": 1, "dueDate": "2027-06-01T12:00:00.000Z"}],
       "cardMemberships": [{"cardId": "1", "userId": "u"}], "taskLists": [{"id": "t", "cardId": "1"}],
       "tasks": [{"taskListId": "t", "name": "Hem", "isCompleted": true}]}}
      """)
    #expect(result.outline() == "Now[Sew[Hem] Press]" && result.report.format.rawValue == "planka")
    #expect(
      result["Sew", "labels"] == ["Wool"] && result["Wool", "color"] == "red"
        && result["Sew", "assignees"] == ["Kai"])
    #expect(result["Press", "done"] == true && result.hasNote("2 comments were not in the file"))
  }

  private static let deck = """
    {"boards": {"1": {"title": "Blank", "stacks": []}, "2": {"title": "Studio", "stacks": {
      "9": {"id": 9, "title": "Later", "order": 1},
      "8": {"id": 8, "title": "Now", "order": 0, "cards": [
        {"title": "Sew", "labels": [{"title": "Wool", "color": "0082c9"}], "done": "2027-01-01T10:00:00+00:00",
         "assignedUsers": [{"participant": {"uid": "kai", "displayname": "Kai"}}]},
        {"title": "Dye", "archived": true}]}}}}}
    """

  @Test func deckGivesItsFirstBoardWithCardsAndNamesTheOthers() throws {
    let result = try imported(Self.deck)
    #expect([.board, .archive, .people].map(result.outline) == ["Now[Sew] Later", "Dye", "Kai"])
    #expect(result["Wool", "color"] == "blue" && result["Sew", "done"] == true)
    #expect(result.hasNote("The file has 2 boards: “Blank”, “Studio”. Only “Studio” was read."))
    #expect(try imported(Self.deck.utf8) { $0.sheet = "blank" }.report.title == "Blank")
  }

  @Test func vikunja() throws {
    let result = try imported(
      """
      [{"title": "Studio", "hex_color": "", "buckets": [{"id": 1, "title": "Now", "project_view_id": 4, "limit": 0}],
        "task_buckets": [{"task_id": 1, "bucket_id": 1}],
        "tasks": [{"id": 1, "title": "Sew", "index": 5, "due_date": "0001-01-01T00:00:00Z",
                   "description": "<p>Use <strong>silk</strong></p><ul><li data-checked=\\"true\\"><p>Buy</p></li></ul>",
                   "comments": [{"comment": "<p>Neat</p>", "author": {"name": "", "username": "kai"}}]},
                  {"id": 2, "title": "Hem", "done": true, "related_tasks": {"parenttask": [{"id": 1}]}}]}]
      """)
    #expect(
      result.outline() == "Now[Sew[Hem]]" && result["Sew", "due"] == nil
        && result["Now", "limit"] == nil)
    #expect(result["Sew", "description"] == "Use **silk**\n\n\n- [x] Buy")
    #expect(result.contents.comments.map { "\($0.author): \($0.text)" } == ["kai: Neat"])
  }

  @Test func trellosCoverColorsVotesAndNumbersAreKept() throws {
    let result = try imported(
      """
      {"members": [{"id": "m", "fullName": "Kai"}], "lists": [{"id": "l", "name": "Now"}], "cards": [
        {"name": "Sew", "idList": "l", "idShort": 42, "cover": {"color": "sky"}, "idMembersVoted": ["m", "x"], "badges": {"votes": 2}}]}
      """)
    #expect(result["Sew", "number"] == 42 && result["Sew", "coverColor"] == "sky")
    #expect(
      result["Sew", "votes"]?.object?.count == 1 && result.board[.board]?.fields["voteBudget"] == 6)
    #expect(result.hasNote("1 vote of people whom the file does not name"))
  }
}
