import LiftboardCore

/// A kind of data that an import left out or changed.
enum ImportWarning: CaseIterable {
  case commentBeyondExport, commentNotInSheet, commentNotInSnapshot, checklistItemNotInSheet
  case strayComment, strayChecklist, emptyChecklist, unknownLabel, unknownPerson, unknownField
  case linkedUpload, unsafeLink, cover, powerUp
  case noList, noTitle, noParent, unreadableDue, localTime, extraCells, lineAboveHeader, looseText
  case parentNotInSheet, repeatedRow
  case surnameFirst, summaryRow, undecodable, commentNotInExport, fileNotRead, strayVote
  case missingFile, placeholder, unknownItem, invalidField, misplaced
  case tooDeep, clippedText, fullSet, tooManyComments, tooManyFiles

  func sentence(count: Int) -> String {
    func some(_ one: String, _ many: String) -> String { "\(count) \(count == 1 ? one : many)" }
    let comments = some("comment was", "comments were")
    let cards = some("card", "cards")

    return switch self {
    case .commentBeyondExport:
      "\(comments) not in the file: Trello exports only a board's last 1,000 actions."
    case .commentNotInSheet:
      "\(comments) not in the file: Trello's CSV has none, but its JSON does."
    case .commentNotInSnapshot:
      "\(comments) not in the file: a snapshot has none, but a JSON export does."
    case .checklistItemNotInSheet:
      "\(some("checklist item was", "checklist items were")) not in the file: "
        + "Trello's CSV has none, but its JSON does."
    case .strayComment:
      "\(comments) left out, for lack of a card in the file."
    case .strayChecklist:
      "\(some("checklist was", "checklists were")) left out, for lack of a card in the file."
    case .emptyChecklist:
      "\(some("empty checklist was", "empty checklists were")) left out."
    case .unknownLabel:
      "\(some("use of a label", "uses of labels")) that the file does not describe could not come in."
    case .unknownPerson:
      "\(some("assignment", "assignments")) to people whom the file does not name could not come in."
    case .unknownField:
      "\(some("value", "values")) of custom fields that the file does not describe could not come in."
    case .linkedUpload:
      "\(some("attached file came in as a link", "attached files came in as links")). "
        + "Files stay where they are, and may need a login there."
    case .unsafeLink:
      "\(some("attachment", "attachments")) had no web address, and came in by name only."
    case .cover:
      "\(cards) lost a cover picture or stickers."
    case .powerUp:
      "\(cards) had data of Power-Ups, which was left out."
    case .noList:
      "\(cards) named no list in the file, and went into “\(BoardBuilder.strayListTitle)”."
    case .noTitle:
      "\(cards) came in without a title."
    case .noParent:
      "\(cards) could not go under the parent that the file names."
    case .parentNotInSheet:
      "\(some("subtask came in as a card", "subtasks came in as cards")), since the file names no "
        + "parent. Jira's export with all fields does."
    case .repeatedRow:
      "\(some("row", "rows")) repeated a card above, and added only people to it."
    case .unreadableDue:
      "\(some("due date", "due dates")) could not be read, and came in as a custom field."
    case .localTime:
      "\(some("due date", "due dates")) had a time without a time zone. "
        + "The day is the due date, and the time is in the custom field “Due time”."
    case .extraCells:
      "\(some("row has", "rows have")) text under no heading, which came in as a custom field."
    case .lineAboveHeader:
      "\(some("row", "rows")) above the header \(count == 1 ? "was" : "were") passed over."
    case .looseText:
      "\(some("line", "lines")) of text that belonged to no card could not come in."
    case .surnameFirst:
      "\(some("name", "names")) with a comma \(count == 1 ? "was" : "were each") taken for one person."
    case .summaryRow:
      "\(some("row of totals was", "rows of totals were")) passed over."
    case .undecodable:
      "\(some("byte", "bytes")) meant nothing in that encoding, and came in as “\u{FFFD}”."
    case .commentNotInExport:
      "\(comments) not in the file: its tool only counts them there."
    case .fileNotRead:
      "\(some("attached file was", "attached files were")) left out."
    case .strayVote:
      "\(some("vote", "votes")) of people whom the file does not name could not come in."
    case .missingFile:
      "\(some("attachment was", "attachments were")) left out, for lack of the bytes in the file."
    case .placeholder:
      "\(some("unfinished upload was", "unfinished uploads were")) left out."
    case .unknownItem:
      "\(some("item", "items")) of an unknown kind or with an unusable id could not come in."
    case .invalidField:
      "\(some("field was", "fields were")) unknown or invalid, and left out."
    case .misplaced:
      "\(some("item", "items")) had no proper place on the board, and went into the archive."
    case .tooDeep:
      "\(cards) lay deeper than \(Limits.cardLevels) levels, and moved up to the last."
    case .clippedText:
      "\(some("text was", "texts were")) longer than a board allows, and cut short."
    case .fullSet:
      "\(cards) had more than \(Limits.setMembers) labels, assignees or fields, and lost the rest."
    case .tooManyComments:
      "\(comments) left out, since a card holds at most \(Limits.cardComments)."
    case .tooManyFiles:
      "\(some("attachment was", "attachments were")) left out, "
        + "since a card holds at most \(Limits.cardFiles)."
    }
  }
}
