extension SheetTool {
  /// A sheet is from the first of these whose marks it has.
  static let all = [
    own, trello, youTrack, jira, linear, gitHub, asana, todoist, tickTick, clickUp, pivotal,
    kanboard,
  ]

  static let plain = SheetTool()

  /// Liftboard's export, in which every other column is a custom field.
  static let own = SheetTool(
    marks: SheetExporter.roles.map { Keywords([$0.heading.keyword]) },
    headings: [
      .title: "Title", .list: "List", .description: "Description", .done: "Done", .due: "Due",
      .labels: "Labels", .assignees: "Assignees", .url: "Link", .archived: "Archived",
      .listArchived: "List archived", .cardID: "Card ID", .parent: "Parent ID",
    ], takesOtherHeadings: false, isExact: true)

  static let trello = SheetTool(
    format: .trelloCSV, marks: ["Card Name", "List Name"],
    headings: [
      .title: "Card Name", .list: "List Name", .attachment: "Attachment Links",
      .skipped: """
      Board ID, Attachment Count, Comment Count, Checklist Item Total Count, \
      Checklist Item Completed Count
      """,
    ], isExact: true,
    tallies: [
      "commentcount": .commentNotInSheet, "checklistitemtotalcount": .checklistItemNotInSheet,
    ])

  /// ``JiraColumns`` finds the rest, and finds Jira in languages that are not here.
  static let jira = SheetTool(
    format: .jiraCSV,
    marks: [JiraWords.key + JiraWords.type + "Issue id", JiraWords.summary],
    headings: [
      .comment: "Comment, Comentario, 댓글", .attachment: "Attachment, Anhang, Pièce jointe",
      .labels: "Labels",
      .skipped: """
      Issue id, Project key, Project type, Project lead, Project lead id, Project description, \
      Project url, Last Viewed, Watchers, Watchers Id, Votes, Work Ratio, Status Category Changed, \
      Security Level, Projektschlüssel, Clave del proyecto, Chave do projeto, Clé de projet, \
      프로젝트 키
      """,
    ], hasWorkflow: true)

  static let linear = SheetTool(
    format: .init(rawValue: "linear-csv"), marks: ["Team", "Title", "Cycle Number, Parent issue"],
    headings: [.skipped: "UUID, Project ID, Project Milestone ID, Time in status (minutes)"],
    hasWorkflow: true, hasWholeDays: true)

  static let youTrack = SheetTool(
    format: .init(rawValue: "youtrack-csv"), marks: ["Issue Id", "Project", "Tags", "Summary"],
    headings: [.title: "Summary", .done: "Resolved", .boardTitle: "Project", .skipped: "Votes"],
    hasWorkflow: true, hasPlaceholders: true)

  /// A view of a project, as tab-separated values.
  static let gitHub = SheetTool(
    format: .init(rawValue: "github-csv"), marks: ["Title", "URL", "Status"],
    linkPrefix: "https://github.com/", headings: [.skipped: "Sub-issues progress"],
    hasWorkflow: true)

  static let asana = SheetTool(
    format: .init(rawValue: "asana-csv"), marks: ["Task ID", "Name", "Section/Column"],
    headings: [
      .title: "Name", .list: "Section/Column", .description: "Notes", .done: "Completed At",
      .parent: "Parent task", .boardTitle: "Projects",
    ])

  static let todoist = SheetTool(
    format: .init(rawValue: "todoist-csv"), marks: ["TYPE", "CONTENT", "INDENT"],
    headings: [
      .rowKind: "TYPE", .title: "CONTENT", .level: "INDENT", .due: "DEADLINE, DATE",
      .skipped: "DATE_LANG, DEADLINE_LANG, TIMEZONE, IS_COLLAPSED",
    ], hasSections: true, hasInlineMarks: true)

  static let tickTick = SheetTool(
    format: .init(rawValue: "ticktick-csv"), marks: ["List Name", "Title", "Is Check list"],
    headings: [
      .title: "Title", .list: "Column Name, List Name", .description: "Content", .done: "Status",
      .skipped:
        "Kind, Is Check list, Order, Timezone, Is Floating, Column Order, View Mode, projectKind",
    ], doneValues: ["1", "2", "-1"], checklistMarks: ("▫", "▪"))

  static let clickUp = SheetTool(
    format: .init(rawValue: "clickup-csv"),
    marks: ["Task Name", "Task Content, Date Created Text, Space Name"],
    headings: [
      .title: "Task Name", .list: "Status", .description: "Task Content", .boardTitle: "List Name",
      .comment: "Comments", .attachment: "Attachments", .subcard: "Checklists",
      .skipped: """
      Date Created, Due Date Text, Start Date, Time Estimated, Time Spent, Rolled Up Time, \
      Subtasks IDs, Assigned Comments, Home Location ID, Other Location IDs
      """,
    ], hasWorkflow: true, hasJSONCells: true, repeatedID: "taskid",
    wholeDayMark: ("duedatetext", hour: 4), otherDates: "Date Created Text, Due Date Text")

  static let pivotal = SheetTool(
    format: .init(rawValue: "pivotal-csv"),
    marks: ["Current State", "Accepted at", "Title, Story"],
    headings: [
      .title: "Title, Story", .list: "Current State", .description: "Description",
      .done: "Accepted at", .assignees: "Owned By", .comment: "Comment, Note", .subcard: "Task",
      .subcardDone: "Task Status",
    ], hasWorkflow: true)

  /// A closed task leaves Kanboard's board, as an archived card does here.
  static let kanboard = SheetTool(
    format: .init(rawValue: "kanboard-csv"),
    marks: ["Task Id", "Swimlane", "Column", "Assignee Username"],
    headings: [
      .title: "Title", .list: "Column", .archived: "Status", .done: "Completion date",
      .labels: "Tags, Category", .boardTitle: "Project", .skipped: "Position",
    ])

  /// Monday's groups are the lists, whatever status each row has. A sheet that only looks like
  /// Monday's keeps a column of lists if it has one.
  static func grouped(_ sheet: Sheet) -> SheetTool {
    if sheet.header[0] == "Name" {
      return SheetTool(
        format: .init(rawValue: "monday"),
        headings: [
          .title: "Name", .list: "", .done: "Status",
          .skipped: "Subitems, Item ID (auto generated)",
        ],
        hasSections: true, isGrouped: true)
    }
    return SheetTool(hasSections: true, isGrouped: true)
  }
}
